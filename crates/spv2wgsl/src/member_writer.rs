//! Writes a member of a buffer by its name.

use crate::{ArrayDimension, ConstantValue, Error, ErrorKind, Member, StoredScalar};
use spv2wgsl_ir::Scalar;

/// Writes `values` where the member at `path` lies in `bytes`, and leaves all other bytes alone.
///
/// A path is spelled as in a shader, such as `lights[2].color`; a member without a name goes by its position, such as
/// `0`. It must lead to a scalar, vector or matrix, or to an array of those, and `values` has every component of that,
/// without padding. A matrix is in the order of its memory, as a Vulkan host writes it. A runtime array takes any
/// number of whole elements. After an error, nothing has been written.
///
/// ```
/// # std::env::set_current_dir("../../examples/shaders")?;
/// let shader = spv2wgsl::translate(&std::fs::read("tint.comp.spv")?, &Default::default())?;
/// let block = spv2wgsl::describe_pipeline([&shader.reflection])?.push_constants.unwrap();
/// let mut bytes = vec![0; block.size as usize];
/// spv2wgsl::write_member(&mut bytes, &block.members, "zoom", &[2.0])?;
/// assert_eq!(bytes[16..20], 2f32.to_le_bytes());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_member<T: Copy + Into<ConstantValue>>(
    bytes: &mut [u8],
    members: &[Member],
    path: &str,
    values: &[T],
) -> Result<(), Error> {
    let values: Vec<ConstantValue> = values.iter().map(|&value| value.into()).collect();
    find(members, path)
        .and_then(|target| target.write(bytes, &values))
        .map_err(|problem| Error::new(ErrorKind::InvalidOption, format!("cannot write `{path}`: {problem}")))
}

/// A member, or an element of one.
struct Target<'a> {
    member: &'a Member,
    /// The dimensions that the path has not indexed.
    array: &'a [ArrayDimension],
    /// It saturates, and is then past any buffer.
    offset: u64,
}

fn find<'a>(members: &'a [Member], path: &str) -> Result<Target<'a>, String> {
    let mut steps = path.split('.');
    let mut target = step_into(members, 0, steps.next().unwrap_or_default())?;
    for step in steps {
        if !target.array.is_empty() {
            return Err(format!("an array needs an index before `.{step}`"));
        }
        target = step_into(&target.member.members, target.offset, step)?;
    }
    Ok(target)
}

/// Follows a step such as `lights[2]` in the struct at `start`.
fn step_into<'a>(members: &'a [Member], start: u64, step: &str) -> Result<Target<'a>, String> {
    let mut parts = step.split('[');
    let member = named(members, parts.next().unwrap_or_default())?;
    let mut target = Target { member, array: &member.array, offset: start.saturating_add(member.offset.into()) };
    for part in parts {
        let index = part.strip_suffix(']').and_then(|digits| digits.parse::<u32>().ok());
        let index = index.ok_or_else(|| format!("`[{part}` is not an index"))?;
        let (dimension, inner) = target.array.split_first().ok_or_else(|| format!("`{step}` has too many indices"))?;
        if let Some(count) = dimension.count.filter(|&count| index >= count) {
            return Err(format!("index {index} is past the {count} elements of the array"));
        }
        target.offset = target.offset.saturating_add(u64::from(index) * u64::from(dimension.stride));
        target.array = inner;
    }
    Ok(target)
}

fn named<'a>(members: &'a [Member], name: &str) -> Result<&'a Member, String> {
    let mut found = members.iter().filter(|member| member.name.as_deref() == Some(name));
    match (found.next().or_else(|| members.get(name.parse::<usize>().ok()?)), found.next()) {
        (Some(member), None) => Ok(member),
        (Some(_), Some(_)) => Err(format!("several members are called `{name}`; give the position of one")),
        (None, _) => {
            let spell = |(index, member): (usize, &Member)| member.name.clone().unwrap_or_else(|| index.to_string());
            let names: Vec<_> = members.iter().enumerate().map(spell).collect();
            Err(format!("there is no member `{name}` among [{}]", names.join(", ")))
        }
    }
}

impl Target<'_> {
    fn write(&self, bytes: &mut [u8], values: &[ConstantValue]) -> Result<(), String> {
        let stored = self.member.scalar.ok_or("it holds structs; name one of their members")?;
        let number = if stored == StoredScalar::Address { StoredScalar::U64 } else { stored };
        let scalar =
            Scalar::ALL.iter().copied().find(|scalar| scalar.stored() == number).ok_or("its type is unknown")?;
        let width = scalar.bytes();
        let levels = self.levels(width, values.len() as u64)?;
        let mut writes = Vec::with_capacity(values.len());
        for (mut index, &value) in (0u64..).zip(values) {
            let mut offset = self.offset;
            for &(count, stride) in levels.iter().rev() {
                offset = offset.saturating_add((index % count).saturating_mul(stride.into()));
                index /= count;
            }
            let end = offset.saturating_add(width.into());
            if end > bytes.len() as u64 {
                return Err(format!("it reaches byte {end}, and there are {}", bytes.len()));
            }
            let bits = encode(scalar, value).ok_or_else(|| format!("{value} is not a value of {stored}"))?;
            writes.push((offset as usize..end as usize, bits));
        }
        for (range, bits) in writes {
            bytes[range].copy_from_slice(&bits.to_le_bytes()[..width as usize]);
        }
        Ok(())
    }

    /// The count and stride of each dimension, down to the components of a vector, if they hold `given` values.
    fn levels(&self, width: u32, given: u64) -> Result<Vec<(u64, u32)>, String> {
        let Member { rows, columns, matrix_stride, row_major, .. } = *self.member;
        let (vectors, lanes) = if row_major { (rows, columns) } else { (columns, rows) };
        let mut levels: Vec<_> =
            self.array.iter().map(|level| (level.count.unwrap_or(1).into(), level.stride)).collect();
        levels.extend([(vectors.into(), matrix_stride.unwrap_or(0)), (lanes.into(), width)]);
        let needed = levels.iter().fold(1, |product: u64, &(count, _)| product.saturating_mul(count));
        match self.array.first() {
            Some(ArrayDimension { count: None, .. }) if given.checked_rem(needed) == Some(0) => {
                levels[0].0 = given / needed
            }
            Some(ArrayDimension { count: None, .. }) => {
                return Err(format!("it takes a multiple of {needed} values, not {given}"));
            }
            _ if given != needed => return Err(format!("it takes {needed} values, not {given}")),
            _ => {}
        }
        Ok(levels)
    }
}

/// None if an integer type does not have the value. A float is rounded.
fn encode(scalar: Scalar, value: ConstantValue) -> Option<u64> {
    if scalar.is_float() {
        return Some(scalar.encode_float(value.to_f64()));
    }
    value.to_integer().filter(|integer| scalar.range().contains(integer)).map(|integer| integer as u64)
}
