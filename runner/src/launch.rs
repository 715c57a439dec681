//! What a build produces: how to start a program, fresh or warm.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

/// Variables of the user's that would change a runtime's behaviour, or only slow its start.
const UNWANTED: [&str; 10] = [
    "_JAVA_OPTIONS",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
    "NODE_EXTRA_CA_CERTS",
    "NODE_OPTIONS",
    "FORCE_COLOR",
    "GOFLAGS",
    "RUST_BACKTRACE",
    "MALLOC_PERTURB_",
];

/// A command line that can be started many times.
#[derive(Clone, Hash)]
pub struct Launch {
    pub program: PathBuf,
    arguments: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    unwanted: Vec<OsString>,
}

impl Launch {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self {
            program: program.into(),
            arguments: Vec::new(),
            variables: Vec::new(),
            unwanted: UNWANTED.map(Into::into).into(),
        }
    }

    pub fn arg(&self, argument: impl AsRef<OsStr>) -> Self {
        self.args([argument])
    }

    pub fn args(&self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        let mut launch = self.clone();
        let owned = arguments.into_iter().map(|word| word.as_ref().into());
        launch.arguments.extend(owned);
        launch
    }

    pub fn env(&self, name: &'static str, value: impl Into<OsString>) -> Self {
        let mut launch = self.clone();
        launch.variables.push((name, value.into()));
        launch
    }

    /// Without the user's variables whose names start with `prefix`.
    pub fn without(&self, prefix: &str) -> Self {
        let mut launch = self.clone();
        let names = std::env::vars_os().map(|(name, _)| name);
        let prefixed = names.filter(|name| name.as_encoded_bytes().starts_with(prefix.as_bytes()));
        launch.unwanted.extend(prefixed);
        launch
    }

    /// The command, to run in `folder` and keep its temporary files in `temporary`.
    pub fn command(&self, folder: &Path, temporary: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).current_dir(folder);
        command.envs(["TMPDIR", "TMP", "TEMP", "GRIDFUZZ_FOLDER"].map(|name| (name, temporary)));
        for name in &self.unwanted {
            command.env_remove(name);
        }
        if cfg!(target_os = "linux") {
            // Under `LANG=C` the JVM cannot name a file in Korean.
            command.env("LC_ALL", "C.UTF-8");
        }
        command.envs(self.variables.iter().cloned());
        command
    }
}

/// A process that runs the program once for each request: see [`crate::run`].
pub struct Server {
    pub launch: Launch,
    /// Whether each run is a child process, rather than a call inside the server.
    pub forks: bool,
    /// Whether its children can share its memory instead of copying it: see `restore.c`.
    pub restores: bool,
    /// Whether it has no background threads, and so loses nothing by staying on one core.
    pub one_thread: bool,
}

impl Server {
    pub fn forking(launch: Launch) -> Self {
        Self {
            launch,
            forks: true,
            one_thread: true,
            restores: false,
        }
    }

    pub fn calling(launch: Launch) -> Self {
        Self {
            launch,
            forks: false,
            one_thread: false,
            restores: false,
        }
    }
}

/// Why a program cannot have the warm runner of its language.
#[derive(Clone)]
pub enum Unsuitable {
    /// It uses or changes what has this name.
    Uses(String),
    /// One of its threads outlives or ends a run.
    Thread,
    /// A warm run and a fresh one gave different results.
    Differs,
    /// The server could not be made or started, or broke down.
    Failed,
}

/// One build of a program.
pub struct Executable {
    pub launch: Launch,
    pub server: Option<Server>,
    /// Why there is no server, if the build could tell that none would do.
    pub unsuitable: Option<Unsuitable>,
    /// The copy of the source that was built, whose name appears in stack traces.
    pub copy: Option<PathBuf>,
    /// Memory beyond the limit that is not held against the program, because a garbage collector
    /// takes what it likes. The runtime's own heap limit is what catches such a program.
    pub memory_slack: u64,
    /// For Python, how many hash seeds its warm runs should share.
    pub hash_seeds: Option<u64>,
}

impl Executable {
    pub fn new(launch: Launch, copy: Option<PathBuf>) -> Self {
        Self {
            launch,
            server: None,
            unsuitable: None,
            copy,
            memory_slack: 0,
            hash_seeds: None,
        }
    }
}
