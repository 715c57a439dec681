//! A process's standard streams. They are files, which unlike pipes never block either side and
//! need no thread to drain them.

use std::fs::{File, FileTimes};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;
use std::time::UNIX_EPOCH;

use bstr::{BString, ByteVec};

use super::os::nameless_file;

pub struct Streams {
    stdin: File,
    stdout: File,
    stderr: File,
}

impl Streams {
    /// Streams that hold `input`. Where they need a place on disk, they get one in `folder`.
    pub fn new(folder: &Path, input: &[u8]) -> io::Result<Self> {
        let streams = Self {
            stdin: nameless_file(folder)?,
            stdout: nameless_file(folder)?,
            stderr: nameless_file(folder)?,
        };
        streams.reset(input)?;
        Ok(streams)
    }

    pub(super) fn attach(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(self.stdin.try_clone()?);
        command.stdout(self.stdout.try_clone()?);
        command.stderr(self.stderr.try_clone()?);
        Ok(())
    }

    /// Prepares for another run. The process shares each file's position, so it sees the rewind.
    pub fn reset(&self, input: &[u8]) -> io::Result<()> {
        for mut file in [&self.stdout, &self.stderr] {
            if size(file) > 0 {
                file.set_len(0)?;
            }
            file.rewind()?;
        }
        let mut stdin = &self.stdin;
        stdin.rewind()?;
        stdin.write_all(input)?;
        stdin.set_len(input.len() as u64)?;
        stdin.rewind()
    }

    /// Lets [`Self::was_read`] notice a read through `/dev/stdin`, which on Linux is opened anew.
    pub fn forget_reads(&self) {
        if cfg!(target_os = "linux") {
            let _ = self
                .stdin
                .set_times(FileTimes::new().set_accessed(UNIX_EPOCH));
        }
    }

    /// Whether anything has read standard input.
    pub fn was_read(&self) -> bool {
        let accessed = || self.stdin.metadata().and_then(|data| data.accessed()).ok();
        (&self.stdin).stream_position().ok() != Some(0)
            || cfg!(target_os = "linux") && accessed() != Some(UNIX_EPOCH)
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
