{"resourceType":"GMPath","name":"pth_loop","closed":true,"kind":1,"points":[
  {"speed":100.0,"x":0.0,"y":0.0,},{"speed":50.0,"x":64.0,"y":0.0,},{"speed":0.0,"x":64.0,"y":32.5,},],}
