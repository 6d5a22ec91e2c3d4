//! `OpSwitch`. Cases that fall into one another share a region, in which each but the last is
//! under an `if`:
//!
//! ```text
//! case 1: A;  case 2: B;  case 3: C;
//! case 1, 2, 3: { if s == 1 { A }  if s == 1 || s == 2 { B }  C }
//! ```

use crate::Parser;
use crate::binary::Instruction;
use crate::cfg::BlockId;
use crate::structurize::Next;
use spv2wgsl_ir::{Op, Result, Value, Values, limit, limits, malformed};
use std::collections::BTreeMap;

/// The constants that select each target, in the order of the blocks.
type Cases = BTreeMap<BlockId, Values>;

impl<'a> Parser<'a> {
    pub(crate) fn switch(&mut self, block: BlockId, inst: Instruction<'a>, merge: Option<BlockId>) -> Next {
        let ([selector, default], _) = inst.split()?;
        let (selector, default) = (self.value(selector)?, self.block_id(default)?);
        let cases = self.group_cases(inst, selector, default)?;
        if cases.len() == 1 {
            return self.only_way(block, default, merge);
        }

        let cfg = &self.scope.cfg;
        let in_chain = |case: &BlockId| !cfg[block].irregular && cfg[*case].jump.is_none() && cases.contains_key(case);
        let chains: Vec<Vec<BlockId>> = cases
            .keys()
            .filter(|case| !in_chain(case) || cfg[**case].fallen_from.is_none())
            .map(|&first| {
                let next = |case: &BlockId| cfg[*case].falls_into.filter(|next| in_chain(case) && in_chain(next));
                std::iter::successors(Some(first), next).collect()
            })
            .collect();
        if chains.iter().map(Vec::len).sum::<usize>() != cases.len() {
            return Err(malformed("the cases of this switch fall into one another in no order"));
        }

        let control = self.open(Op::Switch, chains.len(), merge)?;
        for (chain, region) in chains.iter().zip(self.b[control].regions()) {
            let selectors: Values = chain.iter().flat_map(|case| cases[case].iter().copied()).collect();
            self.b[region].selectors = self.b.new_list(&selectors);
            self.region(region, |parser| parser.chain(block, selector, chain, &cases))?;
        }
        self.close(control, &[selector], merge)
    }

    fn group_cases(&mut self, inst: Instruction<'a>, selector: Value, default: BlockId) -> Result<Cases> {
        let Some((scalar, 1)) = self.b.ty(selector).shape().filter(|(scalar, _)| scalar.is_int()) else {
            return Err(malformed("the selector is not an integer"));
        };
        let (mut cases, mut constants) = (Cases::new(), Vec::new());
        for (literal, label) in self.cases(inst)? {
            let constant = self.number(scalar, literal)?;
            constants.push(constant);
            cases.entry(self.block_id(label)?).or_default().push(constant);
        }
        cases.entry(default).or_default().push(Value::NONE);
        constants.sort_unstable();
        if constants.len() >= limits::SWITCH_CASES {
            Err(limit("the number of cases in a switch", limits::SWITCH_CASES))
        } else if constants.windows(2).any(|pair| pair[0] == pair[1]) {
            Err(malformed("two cases have the same value"))
        } else {
            Ok(cases)
        }
    }

    /// Emits a chain of cases that fall into one another, except for the last, which it returns as the next block.
    fn chain(&mut self, switch: BlockId, selector: Value, chain: &[BlockId], cases: &Cases) -> Next {
        let mut next = if let [only] = *chain { return self.branch(switch, only) } else { None };
        let mut entered = None;
        for (index, &case) in chain[..chain.len() - 1].iter().enumerate() {
            let following = chain[index + 1];
            let condition = if cases[&case].contains(&Value::NONE) {
                let later = chain[index + 1..].iter().flat_map(|later| &cases[later]);
                self.test_selector(None, selector, later, Op::NotEqual, Op::And)
            } else {
                self.test_selector(entered, selector, &cases[&case], Op::Equal, Op::Or)
            };
            entered = Some(condition);
            let control = self.open(Op::If, 2, Some(following))?;
            self.region(
                self.b[control].region(0),
                |parser| if index == 0 { parser.branch(switch, case) } else { Ok(next) },
            )?;
            self.region(self.b[control].region(1), |parser| parser.branch(switch, following))?;
            next = self.close(control, &[condition], Some(following))?;
        }
        Ok(next)
    }

    /// Compares the selector with each constant, and joins the results to `so_far`.
    fn test_selector<'c>(
        &mut self,
        mut so_far: Option<Value>,
        selector: Value,
        constants: impl IntoIterator<Item = &'c Value>,
        comparison: Op,
        join: Op,
    ) -> Value {
        for &constant in constants {
            let test = self.b.compare(comparison, selector, constant);
            so_far = Some(so_far.map_or(test, |so_far| self.b.binary(join, so_far, test)));
        }
        so_far.unwrap_or_default()
    }
}
