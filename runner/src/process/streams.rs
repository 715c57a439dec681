//! A process's standard streams. They are files, which unlike pipes never block either side and
//! need no thread to drain them.

use std::fs::{File, FileTimes};
use std::io::{self, PipeReader, PipeWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;
use std::time::UNIX_EPOCH;

use bstr::{BString, ByteVec};

#[cfg(target_os = "linux")]
use super::linux::named_file;
use super::os::nameless_file;

pub struct Streams {
    stdin: File,
    stdout: File,
    stderr: File,
}

/// The pipes to and from a warm server.
pub struct Channel {
    pub requests: PipeWriter,
    pub replies: PipeReader,
    _names: [Name; 3],
}

/// Keeps a file's path for as long as it is needed.
#[cfg(target_os = "linux")]
type Name = std::path::PathBuf;
#[cfg(not(target_os = "linux"))]
type Name = tempfile::TempPath;

#[cfg(not(target_os = "linux"))]
fn named_file(folder: &Path) -> io::Result<(File, Name)> {
    Ok(tempfile::NamedTempFile::new_in(folder)?.into_parts())
}

impl Streams {
    /// Gives `command` streams that hold `input`. Any place on disk that they need is in `folder`.
    pub fn new(folder: &Path, input: &[u8], command: &mut Command) -> io::Result<Self> {
        let mut streams = Self {
            stdin: nameless_file(folder)?,
            stdout: nameless_file(folder)?,
            stderr: nameless_file(folder)?,
        };
        streams.stdin.write_all(input)?;
        streams.stdin.rewind()?;
        command.stdin(streams.stdin.try_clone()?);
        command.stdout(streams.stdout.try_clone()?);
        command.stderr(streams.stderr.try_clone()?);
        Ok(streams)
    }

    /// Gives `command` a channel, and the names of the streams that its runs are to have.
    pub fn for_server(folder: &Path, command: &mut Command) -> io::Result<(Self, Channel)> {
        let mut stream = |variable| {
            named_file(folder).inspect(|(_, name)| {
                command.env(variable, name);
            })
        };
        let (stdin, first) = stream("GRIDFUZZ_STDIN")?;
        let (stdout, second) = stream("GRIDFUZZ_STDOUT")?;
        let (stderr, third) = stream("GRIDFUZZ_STDERR")?;
        let ((their_requests, requests), (replies, their_replies)) = (io::pipe()?, io::pipe()?);
        command.stdin(their_requests).stdout(their_replies);
        command.stderr(std::process::Stdio::null());
        let channel = Channel {
            requests,
            replies,
            _names: [first, second, third],
        };
        Ok((
            Self {
                stdin,
                stdout,
                stderr,
            },
            channel,
        ))
    }

    /// Prepares a server's streams for another run.
    pub fn refill(&self, input: &[u8]) -> io::Result<()> {
        for file in [&self.stdout, &self.stderr] {
            if size(file) > 0 {
                file.set_len(0)?;
            }
        }
        let mut stdin = &self.stdin;
        stdin.rewind()?;
        stdin.write_all(input)?;
        stdin.set_len(input.len() as u64)
    }

    /// Lets [`Self::was_accessed`] notice the next read.
    pub fn forget_reads(&self) {
        if cfg!(target_os = "linux") {
            let _ = self
                .stdin
                .set_times(FileTimes::new().set_accessed(UNIX_EPOCH));
        }
    }

    /// Whether standard input was read under any name, such as `/dev/stdin`. Only Linux can tell.
    pub fn was_accessed(&self) -> Option<bool> {
        let accessed = || self.stdin.metadata().and_then(|data| data.accessed()).ok();
        cfg!(target_os = "linux").then(|| accessed() != Some(UNIX_EPOCH))
    }

    /// Whether a fresh process, which shares the file's position, has read standard input.
    pub fn was_read(&self) -> bool {
        (&self.stdin).stream_position().ok() != Some(0) || self.was_accessed() == Some(true)
    }

    pub fn stdout_size(&self) -> u64 {
        size(&self.stdout)
    }

    pub fn stderr_size(&self) -> u64 {
        size(&self.stderr)
    }

    pub(super) fn sizes(&self) -> [u64; 2] {
        [self.stdout_size(), self.stderr_size()]
    }

    /// Takes away what was written since the two outputs had these `sizes`, and gives its start.
    pub(super) fn take_since(&self, sizes: [u64; 2]) -> io::Result<String> {
        let mut taken = String::new();
        for (file, size) in [&self.stdout, &self.stderr].into_iter().zip(sizes) {
            taken += &text(file, size, crate::MIB)?;
            file.set_len(size)?;
        }
        Ok(taken)
    }

    /// The first `most` bytes of standard output.
    pub fn stdout_bytes(&self, most: u64) -> io::Result<BString> {
        bytes(&self.stdout, 0, most)
    }

    /// The same, to be shown.
    pub fn stdout(&self, most: u64) -> io::Result<String> {
        text(&self.stdout, 0, most)
    }

    /// The first `most` bytes of standard error.
    pub fn stderr(&self, most: u64) -> io::Result<String> {
        text(&self.stderr, 0, most)
    }

    /// The last `most` bytes of standard error.
    pub fn stderr_tail(&self, most: u64) -> io::Result<String> {
        text(&self.stderr, self.stderr_size().saturating_sub(most), most)
    }
}

fn size(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

fn text(file: &File, start: u64, most: u64) -> io::Result<String> {
    Ok(Vec::from(bytes(file, start, most)?).into_string_lossy())
}

/// Up to `most` bytes of `file`, from `start`.
pub fn bytes(mut file: &File, start: u64, most: u64) -> io::Result<BString> {
    let length = size(file).saturating_sub(start).min(most);
    let mut bytes = Vec::with_capacity(length as usize);
    file.seek(SeekFrom::Start(start))?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes.into())
}
