//! What a ray query can hit: a few triangles and boxes on both sides of the origin, with gaps between them.

use super::Builder;
use crate::job::{Bottom, Bytes, Geometry, Instance, Resource, Structure, add};

type Point = [f32; 3];

/// Each pair has a front and a back face. No two primitives cross, or have an edge at round coordinates.
const OPAQUE_TRIANGLES: [[Point; 3]; 2] =
    [[[-2.1, -1.9, 0.1], [0.7, -2.2, 0.2], [-1.8, 1.1, 0.0]], [[2.2, 2.1, 0.3], [1.9, -0.9, 0.1], [-0.4, 1.8, 0.2]]];
const OTHER_TRIANGLES: [[Point; 3]; 2] = [
    [[-1.7, -1.3, -0.5], [-0.9, 1.9, -0.4], [1.6, 0.3, -0.6]],
    [[-0.6, -2.1, -0.9], [2.1, -1.4, -0.8], [0.8, 1.2, -1.0]],
];
const OPAQUE_BOXES: [[Point; 2]; 1] = [[[-1.9, 0.3, 0.0], [-0.3, 1.7, 0.4]]];
const OTHER_BOXES: [[Point; 2]; 2] = [[[0.2, -1.8, 0.0], [1.7, -0.2, 0.3]], [[0.6, 0.4, 0.1], [1.8, 1.3, 0.5]]];

impl Builder<'_> {
    /// No two structures of a scene are alike.
    pub(super) fn add_structure(&mut self) -> Resource {
        let triangles =
            vec![self.add_primitives(&OPAQUE_TRIANGLES, true), self.add_primitives(&OTHER_TRIANGLES, false)];
        let boxes = vec![self.add_primitives(&OPAQUE_BOXES, true), self.add_primitives(&OTHER_BOXES, false)];
        let bottoms =
            vec![Bottom { has_boxes: false, geometries: triangles }, Bottom { has_boxes: true, geometries: boxes }];
        let number = self.scene.resources.structures.len() as u32;
        let z = 0.25 * number as f32;
        let placed = [
            (0, [1.0, 0.0, 0.0, 0.1, 0.0, 1.0, 0.0, -0.1, 0.0, 0.0, 1.0, z + 3.0]),
            (0, [0.3, -1.2, 0.1, 0.2, 1.1, 0.4, 0.0, 0.3, 0.1, 0.0, 0.5, z + 5.0]),
            (1, [0.9, 0.0, 0.0, 0.0, 0.0, 1.1, 0.0, 0.0, 0.0, 0.0, 2.0, z + 0.5]),
            (0, [2.0, 0.0, 0.0, 0.0, 0.0, 1.6, -1.2, -1.0, 0.0, 1.2, 1.6, z - 5.0]),
        ];
        let instance = |(index, (bottom, transform)): (u32, _)| Instance {
            bottom,
            transform,
            custom_data: 100 * number + 10 + index,
            record_offset: 20 + index,
            mask: 1_u8 << index,
        };
        let instances = (0..).zip(placed).map(instance).collect();
        Resource::Structure(add(&mut self.scene.resources.structures, Structure { bottoms, instances }))
    }

    fn add_primitives<const N: usize>(&mut self, primitives: &[[Point; N]], is_opaque: bool) -> Geometry {
        let bytes = primitives.as_flattened().as_flattened().iter().flat_map(|float| float.to_le_bytes()).collect();
        let buffer = add(&mut self.scene.resources.buffers, Bytes(bytes));
        Geometry { buffer, primitives: primitives.len() as u32, is_opaque }
    }
}
