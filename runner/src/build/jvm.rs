//! Java and Kotlin, under any class, file and package name.

use std::collections::BTreeMap;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{env, fs, io};

use gridfuzz_messages::{Message, msg};

use super::classfile::{Class, HOST};
use super::toolchain::Tool;
use super::{Built, Job, both, cache, java_sources, one_file};
use crate::launch::{Executable, Launch, Server, Unsuitable};
use crate::source::JVM_SHIM;
use crate::{BuildError, Language, MESSAGES, MIB};

const HOST_SOURCE: (&str, &str) = (
    "GridfuzzHost.java",
    include_str!("../../shims/GridfuzzHost.java"),
);
const LOCAL_FILE: (&str, &str) = ("LocalFile.java", include_str!("../../shims/LocalFile.java"));

/// In an entry, what it took to compile, if Java 11 and the source alone would not do.
const NEEDS: &str = "needs";
const NEIGHBOURS: &str = "neighbours";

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

pub fn build(job: &Job) -> Result<Built, BuildError> {
    let kotlin = job.source.language == Language::Kotlin;
    let (compiler, java) = (
        Tool::of(job.source.language)?,
        Tool::java(job.source.language)?,
    );
    let (copy, compile, neighbours) = if kotlin {
        let flags = ["-nowarn", &format!("-J{SHORT_LIVED}"), "-J-XX:-UsePerfData"];
        (
            job.copy_name(),
            compiler.launch.args(flags),
            BTreeMap::new(),
        )
    } else {
        let name = java_sources::public_type(&job.source).unwrap_or("Main");
        (
            format!("{name}.java"),
            javac(&compiler),
            java_sources::neighbours(&job.source),
        )
    };
    let mut texts = neighbours.values().chain([&job.source.text]);
    let opens_files = texts.any(|text| text.contains(JVM_SHIM));
    let mut libraries = Vec::from_iter(opens_files.then(|| shim(job, LOCAL_FILE)).transpose()?);
    let class_path = libraries
        .first()
        .map_or(Path::new("classes"), |folder| folder);
    let compile = compile
        .arg("-cp")
        .arg(class_path)
        .args(["-d", "classes", &copy]);
    libraries.extend(kotlin.then(|| kotlin_library(&compiler)).transpose()?);
    let make = |folder: &Path| {
        fs::create_dir(folder.join("classes"))?;
        if kotlin {
            job.run(&compile, folder, &copy)?;
        } else {
            let needs = compile_java(job, &compile, folder, &copy, &neighbours)?;
            fs::write(folder.join(NEEDS), needs)?;
        }
        let classes = read_classes(&folder.join("classes"))?;
        Ok(adapt(
            &classes,
            main_class(job, &classes, &copy),
            &folder.join("warm"),
        )?)
    };
    let (entry, host) = both(
        || {
            job.cached(
                (&compiler, &compile, &neighbours),
                (&copy, &job.source.text),
                make,
            )
        },
        || {
            job.options
                .warm
                .then(|| shim(job, HOST_SOURCE).ok())
                .flatten()
        },
    );
    let entry = entry?;
    let classes = read_classes(&entry.join("classes"))?;
    let no_main = || BuildError::Compile(msg!("no-main", path = &*job.source.shown));
    let class = main_class(job, &classes, &copy).ok_or_else(no_main)?;
    let (main, wanted) = (class.name(), job.options.main_class);

    let accepted =
        main == wanted && java_sources::public_type(&job.source).is_none_or(|name| name == wanted);
    let refused = !(kotlin || accepted && class.has_classic_main());
    let mut notes = Vec::from_iter(refused.then(|| msg!("java-class", class = wanted)));
    notes.extend(
        match &*fs::read_to_string(entry.join(NEEDS)).unwrap_or_default() {
            "" => None,
            NEIGHBOURS => neighbours
                .keys()
                .find(|path| {
                    entry
                        .join("classes")
                        .join(path)
                        .with_extension("class")
                        .exists()
                })
                .map(|path| one_file(path)),
            release => Some(msg!("java-release", release = release)),
        },
    );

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
        let path = env::join_paths([&folder].into_iter().chain(&libraries));
        Ok(java.arg("-cp").arg(path.map_err(io::Error::other)?))
    };
    let warm = entry.join("warm");
    let host = host.filter(|_| warm.exists()).map(on_path).transpose()?;
    let unsuitable = (job.options.warm && host.is_none()).then(|| {
        let lasting = classes.iter().find_map(Class::lasting_member);
        lasting.map_or(Unsuitable::Failed, Unsuitable::Uses)
    });
    let between_runs = if is_resettable(&classes, &main) {
        "reset"
    } else {
        "reload"
    };
    let executable = Executable {
        server: host.map(|java| {
            Server::calling(
                java.args([SHORT_LIVED, HOST])
                    .arg(&warm)
                    .args([&main, between_runs]),
            )
        }),
        unsuitable,
        memory_slack: (young + 96) * MIB,
        ..Executable::new(
            on_path(entry.join("classes"))?.arg(&main),
            Some(entry.join(copy)),
        )
    };
    Ok(Built::noting(executable, notes))
}

/// Compiles as the judge would, or else in whatever way works, and says what that [`NEEDS`].
fn compile_java(
    job: &Job,
    compile: &Launch,
    folder: &Path,
    copy: &str,
    neighbours: &BTreeMap<PathBuf, String>,
) -> Result<&'static str, BuildError> {
    let attempt = |flags: &[&str]| job.run(&compile.args(flags), folder, copy).map(drop);
    let Err(as_judge) = attempt(&["--release", "11"]) else {
        return Ok("");
    };
    match attempt(&[]) {
        // A JDK before 11 does not know the flag.
        Ok(()) if !matches!(as_judge, BuildError::Compile(_)) => Ok(""),
        Ok(()) => Ok(attempt(&["--release", "15"]).map_or("newer", |()| "15")),
        // Only now, since an unrelated `Queue.java` there would hide the library's.
        Err(BuildError::Compile(_)) if !neighbours.is_empty() => {
            for (path, text) in neighbours {
                let path = folder.join(NEIGHBOURS).join(path);
                fs::create_dir_all(path.with_file_name(""))?;
                fs::write(path, text)?;
            }
            match attempt(&["-sourcepath", NEIGHBOURS]) {
                Err(BuildError::Compile(errors)) => {
                    let output = errors
                        .to_string()
                        .replace(&format!("{NEIGHBOURS}{MAIN_SEPARATOR}"), "");
                    Err(BuildError::Compile(msg!(
                        "compiler-output",
                        output = output
                    )))
                }
                compiled => compiled.map(|()| NEIGHBOURS),
            }
        }
        Err(error) => Err(error),
    }
}

fn javac(compiler: &Tool) -> Launch {
    let jvm = PLAIN_JVM
        .iter()
        .chain([&SHORT_LIVED])
        .map(|flag| format!("-J{flag}"));
    let javac = compiler.launch.args(jvm).args(["-encoding", "UTF-8"]);
    // Joining strings the old way spares each run the bootstrap of `invokedynamic`.
    javac.args(["-proc:none", "-nowarn", "-XDstringConcat=inline"])
}

/// The folder with the class of the shim `source`.
fn shim(job: &Job, source: (&str, &str)) -> Result<PathBuf, BuildError> {
    let compiler = Tool::of(Language::Java)?;
    let compile = javac(&compiler).args(["-cp", ".", "-d", ".", source.0]);
    job.cached((&compiler, &compile), source, |folder| {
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

fn read_classes(folder: &Path) -> io::Result<Vec<Class>> {
    let mut paths = cache::files(folder);
    paths.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "class")
    });
    let classes = paths.iter().map(|path| fs::read(path).map(Class::parse));
    classes.filter_map(Result::transpose).collect()
}

/// Of the classes with a `main`, first those that the source declares: the judge's `Main`, else the
/// public one, else an outermost one.
fn main_class<'a>(job: &Job, classes: &'a [Class], copy: &str) -> Option<&'a Class> {
    let tokens = job.source.tokens();
    let declares = |name: &str| {
        tokens
            .windows(2)
            .any(|pair| matches!(pair[0].text, "class" | "interface") && pair[1].text == name)
    };
    classes
        .iter()
        .filter(|class| class.has_main())
        .min_by_key(|class| {
            let name = class.name();
            let simple = name.rsplit('.').next().unwrap_or_default();
            let public = copy.strip_suffix(".java") == Some(simple);
            (
                !declares(simple.split('$').next().unwrap_or_default()),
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
fn adapt(classes: &[Class], main: Option<&Class>, warm: &Path) -> io::Result<()> {
    let main = main.filter(|main| main.has_classic_main());
    let Some(main) = main
        .filter(|_| classes.iter().all(|class| class.lasting_member().is_none()))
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
