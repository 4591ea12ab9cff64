// Draws meshes with WebGL, and tells the flat drawing which places they hide.
import { along, plus } from "./space.js";

/** @typedef {import("./cast.js").Model} Model */
/** @typedef {import("./eye.js").Eye} Eye */

const vertexShader = `#version 300 es
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;
uniform mat4x3 model; // Into the eye's frame.
uniform vec4 lens;    // The scales of x and y, and the near and far depths. A near depth below 0 makes it flat.
out vec3 place;
out vec2 own;
out vec4 shade;
void main() {
  place = model * vec4(position, 1);
  own = position.xy;
  shade = colour;
  float span = lens.w - lens.z;
  gl_Position = lens.z < 0.0 ? vec4(place.xy * lens.xy, 2.0 * (place.z - lens.z) / span - 1.0, 1)
                             : vec4(place.xy * lens.xy, (place.z * (lens.w + lens.z) - 2.0 * lens.w * lens.z) / span, place.z);
}`;

const fragmentShader = `#version 300 es
precision highp float;
uniform vec4 lens, tint, cell;
uniform vec3 sun, sky;
uniform bool textured, measuring;
uniform sampler2D image;
in vec3 place;
in vec2 own;
in vec4 shade;
out vec4 result;
void main() {
  vec3 normal = normalize(cross(dFdy(place), dFdx(place)));
  float light = 0.5 + 0.14 * dot(normal, sky) + 0.42 * max(dot(normal, sun), 0.0);
  vec4 texel = texture(image, cell.xy + cell.zw * (0.5 + own * vec2(1, -1) / vec2(textureSize(image, 0))));
  result = vec4(tint.rgb, 1) * tint.a * (textured ? texel : vec4(shade.rgb * light, 1));
  if (result.a < (measuring ? 0.9 : 0.02)) discard;
  if (!measuring) return;
  uint depth = uint(clamp((place.z - lens.z) / (lens.w - lens.z), 0.0, 1.0) * 16777215.0);
  result = vec4(uvec4(depth >> 16, depth >> 8 & 255u, depth & 255u, 255)) / 255.0;
}`;

/** Depth is measured for squares of this many pixels. */
const grain = 2;

export class Solids {
  /** @type {Map<import("./meshes.js").Mesh, {corners: WebGLVertexArrayObject, texture: WebGLTexture}>} */
  uploaded = new Map();
  depths = new Uint8Array();
  columns = 0;
  span = [0, 1];

  /** Null where the browser has no WebGL. */
  static make() {
    const gl = document.createElement("canvas").getContext("webgl2");
    return gl && new Solids(gl);
  }

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    const program = gl.createProgram();
    for (const source of [vertexShader, fragmentShader]) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(source === vertexShader ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER));
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    /** @param {string} name */
    this.uniform = (name) => gl.getUniformLocation(program, name);
    // Without antialiasing, which would mix the digits of depths.
    this.measures = { target: gl.createFramebuffer(), colour: gl.createRenderbuffer(), depth: gl.createRenderbuffer() };
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  }

  /** @param {import("./meshes.js").Mesh} mesh */
  upload(mesh) {
    const { gl } = this;
    const made = { corners: gl.createVertexArray(), texture: gl.createTexture() };
    gl.bindVertexArray(made.corners);
    const fill = (/** @type {number} */ kind, /** @type {ArrayBufferView} */ numbers) => {
      gl.bindBuffer(kind, gl.createBuffer());
      gl.bufferData(kind, numbers, gl.STATIC_DRAW);
    };
    fill(gl.ELEMENT_ARRAY_BUFFER, mesh.triangles);
    fill(gl.ARRAY_BUFFER, mesh.positions);
    gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
    fill(gl.ARRAY_BUFFER, mesh.colours ?? new Uint8Array((mesh.positions.length / 3) * 4).fill(255));
    gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, 0, 0);
    [0, 1].forEach((index) => gl.enableVertexAttribArray(index));
    gl.bindTexture(gl.TEXTURE_2D, made.texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, mesh.image ?? new ImageData(1, 1));
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
    [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T].forEach((side) => gl.texParameteri(gl.TEXTURE_2D, side, gl.CLAMP_TO_EDGE));
    this.uploaded.set(mesh, made);
    return made;
  }

  /** @param {Model[]} models @param {Eye} eye @param {boolean} measuring */
  render(models, eye, measuring) {
    const { gl, uniform } = this;
    const seen = (/** @type {number[]} */ way) => eye.axes.map((axis) => along(way, axis));
    this.span = [eye.flat ? -200 * eye.size : 4 * eye.near, 200 * eye.size];
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.uniform4fv(uniform("lens"), [(2 * eye.focal) / eye.width, (2 * eye.focal) / eye.height, ...this.span]);
    gl.uniform3fv(uniform("sun"), seen([-0.35, 0.75, -0.56 * eye.hand]));
    gl.uniform3fv(uniform("sky"), seen([0, 1, 0]));
    gl.uniform1i(uniform("measuring"), Number(measuring));
    const [model, colour, part, textured] = ["model", "tint", "cell", "textured"].map(uniform);
    const depthOf = (/** @type {Model} */ { frame }) => eye.project(frame.origin)[2];
    const isClear = (/** @type {Model} */ { mesh, tint }) => Boolean(mesh.image) || tint[3] < 1;
    const clear = models.filter(isClear).sort((a, b) => depthOf(b) - depthOf(a));
    for (const { mesh, frame, tint, cell } of [...models.filter((each) => !isClear(each)), ...clear]) {
      const { corners, texture } = this.uploaded.get(mesh) ?? this.upload(mesh);
      gl.bindVertexArray(corners);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.uniformMatrix4x3fv(model, false, [...frame.axes, plus(frame.origin, eye.position, -1)].flatMap(seen));
      gl.uniform4fv(colour, tint);
      gl.uniform4fv(part, cell ?? [0, 0, 1, 1]);
      gl.uniform1i(textured, Number(Boolean(mesh.image)));
      gl.drawElements(gl.TRIANGLES, mesh.triangles.length, gl.UNSIGNED_INT, 0);
    }
  }

  /** @param {CanvasRenderingContext2D} pen @param {Model[]} models @param {Eye} eye */
  draw(pen, models, eye) {
    const { canvas } = this.gl;
    const { width, height } = pen.canvas;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.gl.viewport(0, 0, width, height);
    this.render(models, eye, false);
    pen.drawImage(canvas, 0, 0, eye.width, eye.height);
  }

  /** Notes how far away these are, for `hides`. @param {Model[]} models @param {Eye} eye */
  measure(models, eye) {
    const { gl, measures } = this;
    const [width, height] = [Math.ceil(eye.width / grain), Math.ceil(eye.height / grain)];
    gl.bindFramebuffer(gl.FRAMEBUFFER, measures.target);
    for (const [buffer, form, use] of /** @type {const} */ ([
      [measures.colour, gl.RGBA8, gl.COLOR_ATTACHMENT0],
      [measures.depth, gl.DEPTH_COMPONENT24, gl.DEPTH_ATTACHMENT],
    ])) {
      gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
      gl.renderbufferStorage(gl.RENDERBUFFER, form, width, height);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, use, gl.RENDERBUFFER, buffer);
    }
    gl.viewport(0, 0, width, height);
    this.render(models, eye, true);
    this.columns = width;
    if (this.depths.length !== 4 * width * height) this.depths = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, this.depths);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }

  /** @param {number[]} seen A projected place. @param {Eye} eye */
  hides([x, y, depth, scale], eye) {
    const at = 4 * (Math.floor((eye.height - y) / grain) * this.columns + Math.floor(x / grain));
    if (x < 0 || x >= eye.width || !this.depths[at + 3]) return false;
    const share = ((this.depths[at] << 16) | (this.depths[at + 1] << 8) | this.depths[at + 2]) / 0xffffff;
    // The slack keeps what lies on a surface in front of it.
    return this.span[0] + share * (this.span[1] - this.span[0]) < depth - (8 * grain) / scale;
  }
}
