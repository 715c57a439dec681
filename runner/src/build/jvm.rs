//! Java and Kotlin, under any class, file and package name.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use gridfuzz_messages::{Message, msg};

use super::classfile::{Class, HOST};
use super::toolchain::Tool;
use super::{Job, both};
use crate::launch::{Executable, Launch, Server};
use crate::source::Source;
use crate::source::tokens::Kind;
use crate::{BuildError, Language, MESSAGES, MIB};

const HOST_SOURCE: (&str, &str) = (
    "GridfuzzHost.java",
    include_str!("../../shims/GridfuzzHost.java"),
);

/// UTF-8 and English, whatever the system's locale, on every Java from 8 on.
const PLAIN_JVM: [&str; 9] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xshare:auto",
    "-Duser.language=en",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];

/// Only the quick compiler, whose work pays off within a second.
const SHORT_LIVED: &str = "-XX:TieredStopAtLevel=1";

pub fn build(job: &Job) -> Result<Executable, BuildError> {
    let language = job.source.language;
    let (compiler, java) = (Tool::of(language)?, Tool::java(language)?);
    let (copy, compile, library) = if language == Language::Kotlin {
        let compile =
            compiler
                .launch
                .args(["-nowarn", &format!("-J{SHORT_LIVED}"), "-J-XX:-UsePerfData"]);
        (job.copy_name(), compile, Some(kotlin_library(&compiler)?))
    } else {
        let name = public_type(&job.source).unwrap_or("Main");
        (format!("{name}.java"), javac(&compiler), None)
    };
    let compile = compile.args(["-d", "classes", &copy]);
    let make = |folder: &Path| {
        fs::create_dir(folder.join("classes"))?;
        job.run(&compile, folder, &copy)?;
        Ok(adapt(
            &read_classes(&folder.join("classes"))?,
            &copy,
            &folder.join("warm"),
        )?)
    };
    let (entry, host) = both(
        || job.cached((&compiler, &compile), (&copy, &job.source.text), make),
        || job.warm().then(|| host(job).ok()).flatten(),
    );
    let entry = entry?;
    let classes = read_classes(&entry.join("classes"))?;
    let no_main = || BuildError::Compile(msg!("no-main", path = &*job.source.shown));
    let main = main_class(&classes, &copy).ok_or_else(no_main)?.name();

    // The whole limit goes to the old generation, so that one array can fill it.
    let (limit, young) = (job.options.limits.memory.div_ceil(MIB).max(8), 32);
    let heap = [
        format!("-Xmx{}m", limit + young),
        format!("-Xms{}m", limit + young),
        format!("-Xmn{young}m"),
    ];
    let java = java.launch.args(PLAIN_JVM).args(heap).args([
        "-Xss512m",
        // Otherwise an overflow of so deep a stack takes as much memory again to report.
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:StackReservedPages=0",
        "-XX:MaxJavaStackTraceDepth=32",
        "-XX:-OmitStackTraceInFastThrow",
        "-DONLINE_JUDGE=1",
        "-DBOJ=1",
    ]);
    let on_path = |folder: PathBuf| -> io::Result<Launch> {
        let path = env::join_paths([&folder].into_iter().chain(&library));
        Ok(java.arg("-cp").arg(path.map_err(io::Error::other)?))
    };
    let warm = entry.join("warm");
    let host = host.filter(|_| warm.exists()).map(on_path).transpose()?;
    let between_runs = if is_resettable(&classes, &main) {
        "reset"
    } else {
        "reload"
    };
    Ok(Executable {
        server: host.map(|java| {
            Server::calling(
                java.args([SHORT_LIVED, HOST])
                    .arg(&warm)
                    .args([&main, between_runs]),
            )
        }),
        memory_slack: (young + 96) * MIB,
        ..Executable::new(
            on_path(entry.join("classes"))?.arg(&main),
            Some(entry.join(copy)),
        )
    })
}

fn javac(compiler: &Tool) -> Launch {
    let jvm = PLAIN_JVM
        .iter()
        .chain([&SHORT_LIVED])
        .map(|flag| format!("-J{flag}"));
    let javac = compiler
        .launch
        .args(jvm)
        .args(["-encoding", "UTF-8", "-cp", "classes"]);
    // Joining strings the old way spares each run the bootstrap of `invokedynamic`.
    javac.args(["-proc:none", "-nowarn", "-XDstringConcat=inline"])
}

/// The folder with the warm runner's class.
fn host(job: &Job) -> Result<PathBuf, BuildError> {
    let compiler = Tool::of(Language::Java)?;
    let compile = javac(&compiler).arg(HOST_SOURCE.0);
    job.cached((&compiler, &compile), HOST_SOURCE, |folder| {
        job.run(&compile, folder, "").map(drop)
    })
}

/// The standard library, in the layout of Kotlin's own archive, of Homebrew or of conda.
fn kotlin_library(compiler: &Tool) -> Result<PathBuf, Message> {
    let installed = compiler.real_path().ancestors().nth(2).map(PathBuf::from);
    let homes = installed
        .into_iter()
        .chain(env::var_os("KOTLIN_HOME").map(PathBuf::from));
    let folders = homes
        .flat_map(|home| ["lib", "libexec/lib", "libexec/kotlin/lib"].map(|lib| home.join(lib)));
    let mut jars = folders.map(|folder| folder.join("kotlin-stdlib.jar"));
    jars.find(|jar| jar.is_file())
        .ok_or_else(|| msg!("no-kotlin-library"))
}

/// The name of the public top-level type, which javac wants as the name of the file.
fn public_type(source: &Source) -> Option<&str> {
    let (mut depth, mut public) = (0, false);
    source.tokens().windows(2).find_map(|pair| {
        depth += pair[0].nesting();
        public = (public || depth == 0 && pair[0].text == "public") && pair[0].text != "{";
        let declares = matches!(pair[0].text, "class" | "interface" | "enum" | "record");
        let named = pair[1].kind == Kind::Word;
        (depth == 0 && public && declares && named).then_some(pair[1].text)
    })
}

fn read_classes(folder: &Path) -> io::Result<Vec<Class>> {
    let mut classes = Vec::new();
    for item in fs::read_dir(folder)? {
        let path = item?.path();
        if path.is_dir() {
            classes.extend(read_classes(&path)?);
        } else if path
            .extension()
            .is_some_and(|extension| extension == "class")
        {
            classes.extend(Class::parse(fs::read(path)?));
        }
    }
    Ok(classes)
}

/// Of the classes with a `main`: the judge's `Main`, else the public one, else an outermost one.
fn main_class<'a>(classes: &'a [Class], copy: &str) -> Option<&'a Class> {
    classes
        .iter()
        .filter(|class| class.has_main())
        .min_by_key(|class| {
            let name = class.name();
            let simple = name.rsplit('.').next().unwrap_or_default();
            let public = copy.strip_suffix(".java") == Some(simple);
            (
                !class.has_classic_main(),
                simple != "Main",
                !public,
                simple.contains('$'),
                name.clone(),
            )
        })
}

/// Whether all static state is in the main class, so that no run needs its classes loaded anew.
fn is_resettable(classes: &[Class], main: &str) -> bool {
    classes.iter().all(|class| {
        if class.name() == main {
            class.can_reset()
        } else {
            !class.has_state()
        }
    })
}

/// Writes the classes for a warm JVM to the new folder `warm`, if they can safely run in one.
fn adapt(classes: &[Class], copy: &str, warm: &Path) -> io::Result<()> {
    let main = main_class(classes, copy).filter(|main| main.has_classic_main());
    let Some(main) = main
        .filter(|_| !classes.iter().any(Class::needs_own_jvm))
        .map(Class::name)
    else {
        return Ok(());
    };
    let resettable = is_resettable(classes, &main);
    let adapted = classes.iter().map(|class| {
        Some((
            class.name(),
            class.adapted(resettable && class.name() == main)?,
        ))
    });
    if let Some(adapted) = adapted.collect::<Option<Vec<_>>>() {
        fs::create_dir(warm)?;
        for (name, bytes) in adapted {
            fs::write(warm.join(name), bytes)?;
        }
    }
    Ok(())
}
