//! Accepts or refuses each capability, memory model and extended instruction set.

use crate::Parser;
use crate::binary::{self, Instruction, known};
use crate::ids::Definition;
use spirv::{AddressingModel, Capability, MemoryModel};
use spv2wgsl_ir::{Result, unsupported};
use spv2wgsl_types::{Allowance, Error, ErrorKind};

pub(crate) fn opencl() -> Error {
    Error::new(ErrorKind::Unsupported, "this is an OpenCL kernel, not a Vulkan shader")
        .with_help("compile OpenCL C for Vulkan with clspv")
}

pub(crate) fn float64() -> Error {
    unsupported("64-bit floats (capability Float64)").with_help("use 32-bit floats")
}

impl Parser<'_> {
    pub(crate) fn capability(&mut self, inst: Instruction<'_>) -> Result {
        use Capability::*;
        let capability = known(Capability::from_u32, inst.word(0)?, "capability")?;
        match capability {
            // Where WebGPU lacks a part of one of these, that part is refused at its use.
            Matrix
            | Shader
            | Geometry
            | Float16
            | Int8
            | Int16
            | Int64
            | ClipDistance
            | CullDistance
            | SampleRateShading
            | InputAttachment
            | DerivativeControl
            | DrawParameters
            | MultiView
            | DeviceGroup
            | FragmentShadingRateKHR
            | FragmentDensityEXT
            | RuntimeDescriptorArray
            | DemoteToHelperInvocation
            | ReplicatedCompositesEXT
            | VulkanMemoryModel
            | VulkanMemoryModelDeviceScope
            | PhysicalStorageBufferAddresses
            | VariablePointers
            | VariablePointersStorageBuffer
            | ExpectAssumeKHR => {}
            DotProduct
            | DotProductInputAll
            | DotProductInput4x8Bit
            | DotProductInput4x8BitPacked
            | AtomicFloat32AddEXT
            | AtomicFloat32MinMaxEXT => {}
            Sampled1D
            | Image1D
            | SampledCubeArray
            | ImageCubeArray
            | SampledBuffer
            | ImageBuffer
            | ImageQuery
            | ImageGatherExtended
            | SparseResidency
            | MinLod
            | StorageImageExtendedFormats
            | StorageImageReadWithoutFormat
            | StorageImageWriteWithoutFormat
            | LiteralSampler => {}
            StorageBuffer16BitAccess
            | UniformAndStorageBuffer16BitAccess
            | StoragePushConstant16
            | StorageInputOutput16
            | StorageBuffer8BitAccess
            | UniformAndStorageBuffer8BitAccess
            | StoragePushConstant8 => {}
            UniformBufferArrayDynamicIndexing
            | SampledImageArrayDynamicIndexing
            | StorageBufferArrayDynamicIndexing
            | StorageImageArrayDynamicIndexing
            | InputAttachmentArrayDynamicIndexing
            | UniformTexelBufferArrayDynamicIndexing
            | StorageTexelBufferArrayDynamicIndexing
            | ShaderNonUniform
            | UniformBufferArrayNonUniformIndexing
            | SampledImageArrayNonUniformIndexing
            | StorageBufferArrayNonUniformIndexing
            | StorageImageArrayNonUniformIndexing
            | UniformTexelBufferArrayNonUniformIndexing
            | StorageTexelBufferArrayNonUniformIndexing
            | InputAttachmentArrayNonUniformIndexing => {}
            GroupNonUniform
            | GroupNonUniformVote
            | GroupNonUniformArithmetic
            | GroupNonUniformBallot
            | GroupNonUniformShuffle
            | GroupNonUniformShuffleRelative
            | GroupNonUniformClustered
            | GroupNonUniformQuad
            | SubgroupBallotKHR
            | SubgroupVoteKHR => {}

            // With an entry point chosen, these may belong to one that is left out.
            Tessellation | TessellationPointSize | GeometryPointSize | MeshShadingEXT | RayTracingKHR
                if self.options.entry_point.is_some() => {}
            DenormPreserve
            | DenormFlushToZero
            | SignedZeroInfNanPreserve
            | RoundingModeRTE
            | RoundingModeRTZ
            | FloatControls2 => {
                self.require_allowance(Allowance::FloatControls, format_args!("capability {capability:?}"));
            }
            FMAKHR => self.require_allowance(Allowance::Contraction, "capability FMAKHR"),
            WorkgroupMemoryExplicitLayoutKHR
            | WorkgroupMemoryExplicitLayout8BitAccessKHR
            | WorkgroupMemoryExplicitLayout16BitAccessKHR => self.annotations.has_workgroup_blocks = true,
            UntypedPointersKHR => self.pointers.can_be_untyped = true,
            Float64 => return Err(float64()),
            Kernel | Addresses => return Err(opencl()),
            _ => return Err(unsupported(format_args!("capability {capability:?}"))),
        }
        Ok(())
    }

    pub(crate) fn import(&mut self, inst: Instruction<'_>) -> Result {
        let ([id], name) = inst.split()?;
        binary::string(name, &mut self.annotations.scratch)?;
        let set = match &self.annotations.scratch[..] {
            b"GLSL.std.450" => Definition::GlslSet,
            b"DebugInfo" | b"OpenCL.DebugInfo.100" => Definition::DebugSet,
            name if name.starts_with(b"NonSemantic.") => Definition::DebugSet,
            b"OpenCL.std" => return Err(opencl()),
            name => return Err(unsupported(format_args!("the instruction set `{}`", name.escape_ascii()))),
        };
        self.ids.define(id, set)
    }
}

pub(crate) fn memory_model(inst: Instruction<'_>) -> Result {
    let addressing = known(AddressingModel::from_u32, inst.word(0)?, "addressing model")?;
    match (addressing, known(MemoryModel::from_u32, inst.word(1)?, "memory model")?) {
        (_, MemoryModel::OpenCL) => Err(opencl()),
        (AddressingModel::Logical | AddressingModel::PhysicalStorageBuffer64, _) => Ok(()),
        _ => Err(unsupported(format_args!("the addressing model {addressing:?}"))),
    }
}
