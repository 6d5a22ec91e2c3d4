// What changes in a pipeline and its draws when points are quads.

/** @type {typeof import("./types.js").pointQuads} */
export function pointQuads(descriptor) {
  const { vertex, primitive } = descriptor;
  /** @type {(layout: GPUVertexBufferLayout) => GPUVertexBufferLayout} */
  const stepped = (layout) => ({ ...layout, stepMode: "instance", arrayStride: layout.stepMode === "instance" ? 0 : layout.arrayStride });
  return {
    ...descriptor,
    vertex: { ...vertex, buffers: Array.from(vertex.buffers ?? [], (layout) => layout && stepped(layout)) },
    primitive: { topology: "triangle-strip", unclippedDepth: primitive?.unclippedDepth ?? false },
  };
}

/** @type {typeof import("./types.js").drawPoints} */
export function drawPoints(pass, { vertexCount, instanceCount = 1, firstVertex = 0, firstInstance = 0, instanceBuffers = [] }) {
  for (let instance = firstInstance; instance < firstInstance + instanceCount; instance++) {
    for (const { slot, buffer, offset = 0, arrayStride } of instanceBuffers) {
      pass.setVertexBuffer(slot, buffer, offset + instance * arrayStride);
    }
    pass.draw(4, vertexCount, 4 * instance, firstVertex);
  }
}
