//! The encoders that take bind groups. wgpu has no trait for all three.

/// A render pass, a render bundle's encoder or a compute pass.
pub trait Pass {
    #[doc(hidden)]
    fn bind(&mut self, index: u32, group: &wgpu::BindGroup, offsets: &[u32]);
    #[doc(hidden)]
    fn push(&mut self, immediates: &[u8]);
}

macro_rules! passes {
    ($($encoder:ident)*) => {$(
        impl Pass for wgpu::$encoder<'_> {
            fn bind(&mut self, index: u32, group: &wgpu::BindGroup, offsets: &[u32]) {
                self.set_bind_group(index, group, offsets);
            }

            fn push(&mut self, immediates: &[u8]) {
                self.set_immediates(0, immediates);
            }
        }
    )*};
}

passes!(RenderPass RenderBundleEncoder ComputePass);
