// Draws the game from above. Open mortar.json in Arcline and switch on Live to change it while it runs.
import { parseClip } from "arcline";
import { Game } from "./game.js";
import text from "./mortar.clip.json?raw";

export const game = new Game(parseClip(text));

import.meta.hot?.accept("./mortar.clip.json?raw", (newer) => {
  try {
    game.reload(parseClip(newer.default));
  } catch (error) {
    console.warn(`The old motion plays on: ${error.message}`);
  }
});

const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d");
const pixelsAMetre = 36;
canvas.onclick = () => game.fire();

function drawDisc({ x, z }, radius, colour) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(canvas.width / 2 + x * pixelsAMetre, canvas.height / 2 + z * pixelsAMetre, radius * pixelsAMetre, 0, 2 * Math.PI);
  pen.fill();
}

function draw() {
  pen.clearRect(0, 0, canvas.width, canvas.height);
  for (let distance = 0; distance < game.route.length; distance += 0.25)
    drawDisc(game.route.position(distance, { x: 0, y: 0, z: 0 }), 0.5, "#333a47");
  const { start, duration } = game.shell.track.copy();
  drawDisc(game.shell.track.pose(start + duration).position, 1.5, "#f5a62333");
  for (const raider of game.raiders) drawDisc(raider, 0.35, "#e5534b");
  const { position } = game.shell.pose();
  drawDisc(position, 0.2 + Math.max(position.y, 0) / 10, "#f5a623");
  document.querySelector("output").textContent = game.state;
}

let last = performance.now();
requestAnimationFrame(function frame(now) {
  game.advance(Math.min(Math.max(now - last, 0) / 1000, 0.1));
  last = now;
  draw();
  requestAnimationFrame(frame);
});
