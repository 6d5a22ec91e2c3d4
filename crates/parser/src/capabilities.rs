//! Accepts or refuses each capability, memory model and extended instruction set.
//!
//! A capability only permits types, instructions, operands, decorations and modes, and each of those is refused where it
//! is used. One that no grammar of ours describes may do more, and is refused outright.

use crate::binary::{self, Instruction, known};
use crate::ids::Definition;
use crate::{Parser, small_floats};
use spirv::{AddressingModel, Capability, MemoryModel};
use spv2wgsl_ir::{Result, unsupported, untranslated};
use spv2wgsl_types::{Error, ErrorKind};

pub(crate) fn opencl() -> Error {
    Error::new(ErrorKind::Unsupported, "this is an OpenCL kernel, not a Vulkan shader")
        .with_help("compile OpenCL C for Vulkan with clspv")
}

pub(crate) fn float64() -> Error {
    unsupported("64-bit floats (capability Float64)").with_help("use 32-bit floats")
}

/// The capabilities that we do not translate and the `spirv` crate has yet to learn.
const NEWER: &str = "4539 MultipleWaitQueuesQCOM 4543 ImageGatherLinearQCOM 4544 ImageGatherExtendedModesQCOM \
    5120 AbortKHR 5146 ConstantDataKHR 5156 PoisonFreezeKHR 5181 WeakLinkageAMD 5429 CooperativeMatrixConversionsEXT \
    5438 CooperativeMatrixGetCoordinateEXT 5447 CooperativeMatrixDecodeVectorNV \
    6032 RayTracingOpacityMicromapExecutionModeKHR 6257 PredicatedIOINTEL 6265 RoundedDivideSqrtINTEL \
    6912 DotProductFloat16AccFloat32VALVE 6913 DotProductFloat16AccFloat16VALVE 6914 DotProductBFloat16AccVALVE \
    6915 DotProductFloat8AccFloat32VALVE 7041 IntrinsicSAMSUNG";

fn decode(number: u32) -> Result<Capability> {
    known(Capability::from_u32, number, "capability").map_err(|unknown| {
        let number = number.to_string();
        let name = NEWER.split(' ').skip_while(|&word| word != number).nth(1);
        name.map_or(unknown, |name| untranslated(format_args!("capability {name}")))
    })
}

impl Parser<'_> {
    pub(crate) fn capability(&mut self, inst: Instruction<'_>) -> Result {
        use Capability::*;
        if small_floats::MICROSCALING_CAPABILITIES.contains(&inst.word(0)?) {
            return Ok(());
        }
        let capability = decode(inst.word(0)?)?;
        match capability {
            // Where WebGPU lacks a part of one of these, that part is refused at its use.
            Matrix
            | Shader
            | Geometry
            | Float16
            | Float64
            | Float8EXT
            | BFloat16TypeKHR
            | BFloat16DotProductKHR
            | Int8
            | Int16
            | Int64
            | Int64Atomics
            | Int64ImageEXT
            | ClipDistance
            | CullDistance
            | SampleRateShading
            | InputAttachment
            | DerivativeControl
            | InterpolationFunction
            | ComputeDerivativeGroupQuadsKHR
            | ComputeDerivativeGroupLinearKHR
            | DrawParameters
            | MultiView
            | DeviceGroup
            | FragmentShadingRateKHR
            | FragmentDensityEXT
            | FragmentBarycentricKHR
            | RuntimeDescriptorArray
            | DemoteToHelperInvocation
            | ReplicatedCompositesEXT
            | VulkanMemoryModel
            | VulkanMemoryModelDeviceScope
            | PhysicalStorageBufferAddresses
            | VariablePointers
            | VariablePointersStorageBuffer
            | CooperativeMatrixKHR
            | ExpectAssumeKHR => {}
            DotProduct
            | DotProductInputAll
            | DotProductInput4x8Bit
            | DotProductInput4x8BitPacked
            | AtomicFloat32AddEXT
            | AtomicFloat32MinMaxEXT
            | AtomicFloat64AddEXT
            | AtomicFloat64MinMaxEXT => {}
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
            RayQueryKHR | RayQueryPositionFetchKHR | RayTraversalPrimitiveCullingKHR => {}

            // The instruction and the execution modes need an allowance.
            FMAKHR
            | DenormPreserve
            | DenormFlushToZero
            | SignedZeroInfNanPreserve
            | RoundingModeRTE
            | RoundingModeRTZ => {}
            FloatControls2 => self.annotations.has_float_controls = true,
            WorkgroupMemoryExplicitLayoutKHR
            | WorkgroupMemoryExplicitLayout8BitAccessKHR
            | WorkgroupMemoryExplicitLayout16BitAccessKHR => self.annotations.has_workgroup_blocks = true,
            MeshShadingEXT if self.allows_meshes() => {}
            UntypedPointersKHR => self.pointers.can_be_untyped = true,
            Kernel | Addresses => return Err(opencl()),
            _ => _ = self.foreign_capability.get_or_insert((capability, inst.offset)),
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
            name => return Err(untranslated(format_args!("the instruction set `{}`", name.escape_ascii()))),
        };
        self.ids.define(id, set)
    }
}

pub(crate) fn memory_model(inst: Instruction<'_>) -> Result {
    let addressing = known(AddressingModel::from_u32, inst.word(0)?, "addressing model")?;
    match (addressing, known(MemoryModel::from_u32, inst.word(1)?, "memory model")?) {
        (_, MemoryModel::OpenCL) => Err(opencl()),
        (AddressingModel::Logical | AddressingModel::PhysicalStorageBuffer64, _) => Ok(()),
        _ => Err(untranslated(format_args!("the addressing model {addressing:?}"))),
    }
}
