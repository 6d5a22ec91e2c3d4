//! The list of corpus modules that need something WebGPU lacks.

use anyhow::{Context, Result, bail};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Why each listed module is out of scope. The default lists none.
#[derive(Debug, Default)]
pub struct OutOfScope {
    reasons: HashMap<PathBuf, String>,
}

impl OutOfScope {
    /// The list that is kept in the folder `corpus`. If there is none, every module is in scope.
    pub fn of_corpus(corpus: &Path) -> Result<Self> {
        let list = corpus.join("out-of-scope.tsv");
        if list.exists() { Self::read(&list) } else { Ok(Self::default()) }
    }

    /// Reads a table of set, file and reason, with a heading.
    pub fn read(path: &Path) -> Result<Self> {
        let table = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut reasons = HashMap::new();
        for line in table.lines().skip(1) {
            let [set, file, reason] = line.split('\t').collect::<Vec<_>>()[..] else {
                bail!("{}: {line:?} is not a set, a file and a reason", path.display());
            };
            reasons.insert(key(set, file), reason.to_owned());
        }
        Ok(Self { reasons })
    }

    /// Why the module `name` of `set` is out of scope, if it is.
    pub fn reason(&self, set: &str, name: &str) -> Option<&str> {
        self.reasons.get(&key(set, name)).map(String::as_str)
    }
}

/// Leaves out the extension, so that an assembled copy of a set has the same scope.
fn key(set: &str, name: &str) -> PathBuf {
    Path::new(set).join(name).with_extension("")
}
