//! What can only be seen from outside: a kill, an interrupt, the environment and the working
//! directory. Each test starts this binary again to play the part of gridfuzz.
#![cfg(target_os = "linux")]

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use gridfuzz_engine::{Ending, Mode};
use gridfuzz_runner::{Limits, Options, Program, interrupt};
use tempfile::TempDir;

/// Does `part` if this is the second process. In the first, gives the command that starts the
/// second, in a new folder that also holds its cache and its temporary files.
fn play(part: impl FnOnce()) -> Option<(Command, TempDir)> {
    if env::var_os("PLAYING").is_some() {
        part();
        return None;
    }
    let desk = tempfile::tempdir().unwrap();
    fs::create_dir(desk.path().join("tmp")).unwrap();
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .args(["--exact", thread::current().name().unwrap()])
        .stdout(Stdio::piped());
    command
        .current_dir(&desk)
        .env("PLAYING", "1")
        .env("DESK", desk.path());
    command
        .env("TMPDIR", desk.path().join("tmp"))
        .env("GRIDFUZZ_CACHE", desk.path().join("cache"));
    Some((command, desk))
}

fn assert_passes(command: &mut Command) {
    let output = command.output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("1 passed"), "{report}");
}

fn shell(script: &str) -> Program {
    let limits = Limits {
        time: Duration::from_secs(600),
        ..Limits::default()
    };
    let options = Options {
        limits,
        ..Options::default()
    };
    Program::command(["sh", "-c", script], &options).unwrap()
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "never: {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Starts a child that tries to leave the process group, and which writes its id to `stray`.
const STRAY: &str = r#"setsid sh -c 'echo $$ > "$DESK/id"; mv "$DESK/id" "$DESK/stray"; exec sleep 600' &
    until [ -e "$DESK/stray" ]; do sleep 0.01; done"#;

fn stray_is_gone(desk: &Path) -> bool {
    let id = fs::read_to_string(desk.join("stray")).unwrap();
    let stat = fs::read_to_string(format!("/proc/{}/stat", id.trim()));
    stat.map_or(true, |stat| stat.contains(") Z "))
}

fn executable(path: impl AsRef<Path>, text: &str) {
    fs::write(&path, text).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

fn build(name: &str, source: &str) -> Program {
    fs::write(name, source).unwrap();
    Program::build(
        name,
        &Options {
            checked: true,
            ..Options::default()
        },
    )
    .unwrap()
}

fn is_empty(folder: &Path) -> bool {
    fs::read_dir(folder).unwrap().next().is_none()
}

#[test]
fn nothing_outlives_a_kill() {
    let part = || drop(shell(&format!("touch litter; {STRAY}; wait")).run("", Mode::Judge));
    let Some((mut command, desk)) = play(part) else {
        return;
    };
    let (mut gridfuzz, desk) = (command.spawn().unwrap(), desk.path());
    eventually("a stray", || desk.join("stray").exists());
    assert!(!stray_is_gone(desk) && !is_empty(&desk.join("tmp")));
    gridfuzz.kill().unwrap();
    gridfuzz.wait().unwrap();
    eventually("no stray", || stray_is_gone(desk));
    eventually("no scratch", || {
        is_empty(&desk.join("tmp")) && is_empty(&desk.join("cache/builds-1"))
    });
}

#[test]
fn a_stray_ends_with_its_run_and_the_scratch_with_its_program() {
    let part = || {
        let program = shell(STRAY);
        program.run("", Mode::Judge).unwrap();
        eventually("no stray", || stray_is_gone(Path::new(".")));
        drop(program);
        assert!(is_empty(Path::new("tmp")));
    };
    if let Some((mut command, _desk)) = play(part) {
        assert_passes(&mut command);
    }
}

#[test]
fn an_interrupt_ends_the_current_run_and_no_later_one() {
    let part = || {
        let program = shell(r#"read seconds; touch "$DESK/started"; sleep $seconds; echo woke"#);
        thread::spawn(|| {
            eventually("a start", || Path::new("started").exists());
            interrupt();
        });
        assert_eq!(
            program.run("500\n", Mode::Judge).unwrap_err().id(),
            "interrupted"
        );
        assert_eq!(program.run("0\n", Mode::Judge).unwrap().stdout, "woke\n");
    };
    if let Some((mut command, _desk)) = play(part) {
        assert_passes(&mut command);
    }
}

#[test]
fn a_command_finds_the_users_scripts_but_not_their_data() {
    let part = || {
        fs::write(
            "solve.sh",
            "ls litter; touch litter; echo | tee notes kit/notes >&2; sh kit/inner.sh",
        )
        .unwrap();
        fs::create_dir("kit").unwrap();
        fs::write("kit/inner.sh", "cat input.txt > output.txt").unwrap();
        let own = ["input.txt", "output.txt", "notes", "kit/notes"];
        for name in own {
            executable(name, "the user's own");
        }
        let program = shell("sh solve.sh");
        for input in ["1\n", "2\n"] {
            assert_eq!(program.run(input, Mode::Fast).unwrap().stdout, input);
        }
        assert!(!Path::new("litter").exists());
        for name in own {
            assert_eq!(fs::read_to_string(name).unwrap(), "the user's own");
        }
    };
    if let Some((mut command, _desk)) = play(part) {
        assert_passes(&mut command);
    }
}

#[test]
fn a_missing_toolchain_says_what_to_install() {
    let part = || {
        let advice = [
            ("a.cpp", "apt install g++"),
            ("a.c", "CC is set to"),
            ("a.java", "JDK"),
            ("a.go", "go.dev"),
        ];
        for (name, advice) in advice {
            fs::write(name, "anything").unwrap();
            let error = Program::build(name, &Options::default()).err().unwrap();
            assert!(error.to_string().contains(advice), "{error}");
            assert!(
                error
                    .message()
                    .text(gridfuzz_messages::Language::Korean)
                    .contains("주세요")
            );
        }
    };
    if let Some((mut command, desk)) = play(part) {
        command.env("PATH", desk.path()).env("CC", "no-such-cc");
        assert_passes(command.env_remove("CXX").env_remove("JAVA_HOME"));
    }
}

#[test]
fn a_program_stops_and_goes_on_with_gridfuzz() {
    let part = || drop(shell(&format!("{STRAY}; wait")).run("", Mode::Judge));
    let Some((mut command, desk)) = play(part) else {
        return;
    };
    let (mut gridfuzz, stray) = (command.spawn().unwrap(), desk.path().join("stray"));
    eventually("a stray", || stray.exists());
    let (stray, own) = (
        fs::read_to_string(stray).unwrap(),
        gridfuzz.id().to_string(),
    );
    let is_stopped = |id: &str| {
        fs::read_to_string(format!("/proc/{}/stat", id.trim()))
            .unwrap()
            .contains(") T ")
    };
    for (signal, stopped) in [(libc::SIGTSTP, true), (libc::SIGCONT, false)] {
        // SAFETY: no pointers, and the id is our child's.
        unsafe { libc::kill(gridfuzz.id().cast_signed(), signal) };
        eventually("both obey", || {
            [is_stopped(&stray), is_stopped(&own)] == [stopped; 2]
        });
    }
    gridfuzz.kill().unwrap();
    gridfuzz.wait().unwrap();
}

#[test]
fn a_damaged_cache_is_rebuilt() {
    fn damage(path: &Path, harm: fn(&Path)) {
        match fs::read_dir(path) {
            Ok(items) => items.for_each(|item| damage(&item.unwrap().path(), harm)),
            Err(_) if path.ends_with("in-use") => {}
            Err(_) => harm(path),
        }
    }
    let part = || {
        let harms: [fn(&Path); 4] = [
            |path| fs::write(path, "").unwrap(),
            |path| fs::write(path, vec![b' '; path.metadata().unwrap().len() as usize]).unwrap(),
            |path| fs::remove_file(path).unwrap(),
            |_| {},
        ];
        for harm in harms {
            for (name, source) in [("a.py", "print(7)"), ("a.c", "int main() { puts(\"7\"); }")] {
                assert_eq!(
                    build(name, source).run("", Mode::Fast).unwrap().stdout,
                    "7\n"
                );
            }
            damage(Path::new("cache"), harm);
        }
    };
    if let Some((mut command, _desk)) = play(part) {
        assert_passes(&mut command);
    }
}

#[test]
fn an_inherited_limit_is_not_the_programs_fault() {
    let part = || {
        let source = "#include <stdio.h>
char *volatile kept;
int down(int n) { char pad[200]; kept = pad; return n ? down(n - 1) + (kept == pad) : 0; }
int main() { if (getchar() == '!') *kept = 0; down(100000); }";
        let program = build("a.c", source);
        let error = program.run("", Mode::Judge).unwrap_err();
        assert!(error.to_string().contains("ulimit -s"), "{error}");
        assert!(matches!(
            program.run("!", Mode::Judge).unwrap().ending,
            Ending::Crashed(_)
        ));
    };
    if let Some((mut command, _desk)) = play(part) {
        let limit = libc::rlimit {
            rlim_cur: 8 << 20,
            rlim_max: 8 << 20,
        };
        // SAFETY: the call is safe after a fork, and the limit outlives it.
        assert_passes(unsafe {
            command.pre_exec(move || {
                libc::setrlimit(libc::RLIMIT_STACK, &raw const limit);
                Ok(())
            })
        });
    }
}

#[test]
fn a_compiler_without_pthread_and_whose_sanitizer_hangs_still_serves() {
    let part = || {
        let program = build("a.c", "int main() { puts(\"7\"); }");
        let run = |build| {
            program
                .run("", Mode::Checked { build, fresh: true })
                .unwrap()
        };
        assert_eq!(run(0).stdout, "7\n");
        assert_eq!(run(1).ending, Ending::Skipped);
    };
    if let Some((mut command, desk)) = play(part) {
        let hang = "__attribute__((constructor)) static void hang(void) { for (;;) {} }";
        fs::write(desk.path().join("hang.c"), hang).unwrap();
        let script = r#"#!/bin/sh
case "$*" in
    *-pthread*) echo 'ld: cannot find -lpthread' >&2; exit 1 ;;
    *-lm*-fsanitize=address*) exec gcc "$@" "$DESK/hang.c" ;;
esac
exec gcc "$@""#;
        executable(desk.path().join("cc"), script);
        assert_passes(command.env("CC", desk.path().join("cc")));
    }
}
