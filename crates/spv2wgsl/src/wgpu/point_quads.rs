//! What changes in a pipeline and its draws under [`Points::Quads`](crate::Points::Quads).
//!
//! ```
//! use spv2wgsl::wgpu::point_quads;
//!
//! // In Vulkan, this is `vkCmdDraw(commands, 100, 2, 50, 7)`.
//! let draws: Vec<_> = point_quads::draws(50..150, 7..9).map(|draw| (draw.vertices, draw.instances)).collect();
//! assert_eq!(draws, [(28..32, 50..150), (32..36, 50..150)]);
//! ```

use std::ops::Range;
use wgpu_types as wgpu;

/// One call of `draw`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draw {
    /// The instance in Vulkan. Set each buffer that has a record for each instance at the offset of this one.
    pub instance: u32,
    /// The first argument: the corners.
    pub vertices: Range<u32>,
    /// The second argument: the points.
    pub instances: Range<u32>,
}

/// The pipeline's `primitive`, given the one for points. A point is never culled.
pub fn primitive(points: wgpu::PrimitiveState) -> wgpu::PrimitiveState {
    let (topology, unclipped_depth) = (wgpu::PrimitiveTopology::TriangleStrip, points.unclipped_depth);
    wgpu::PrimitiveState { topology, unclipped_depth, ..Default::default() }
}

/// The `step_mode` and `array_stride` of a vertex buffer, given those that it has in Vulkan.
pub fn stepping(step_mode: wgpu::VertexStepMode, array_stride: u64) -> (wgpu::VertexStepMode, u64) {
    let stride = if step_mode == wgpu::VertexStepMode::Vertex { array_stride } else { 0 };
    (wgpu::VertexStepMode::Instance, stride)
}

/// The contents of the uniform buffer for [`ResourceKey::Viewport`](crate::ResourceKey::Viewport).
pub fn viewport(x: f32, y: f32, width: f32, height: f32) -> Vec<u8> {
    [x, y, width, height].map(f32::to_le_bytes).concat()
}

/// The draws that stand for one draw of points, in order: one for each instance, which must be below 2³⁰ − 1.
pub fn draws(points: Range<u32>, instances: Range<u32>) -> impl Iterator<Item = Draw> {
    instances.map(move |instance| Draw {
        instance,
        vertices: 4 * instance..4 * instance + 4,
        instances: points.clone(),
    })
}
