// Keeps a program away from the user's own files. The rules are in src/run/local_files.rs, and
// src/source/file_calls.rs leads here. This is added to the end of the program, in any edition.

fn gridfuzz_path<P: AsRef<::std::path::Path>>(path: P) -> ::std::path::PathBuf {
    use std::io::Write;
    const LONGEST_NAME: usize = 100;
    let path = path.as_ref();
    let systems = ["/dev", "/proc", "/sys", "/etc", "/usr/lib", "/usr/share"];
    if cfg!(unix) && systems.iter().any(|system| path.starts_with(system)) {
        return path.into();
    }
    let folder = ::std::path::PathBuf::from(::std::env::var_os("GRIDFUZZ_FOLDER").unwrap());
    let rest = path.strip_prefix(&folder).or(path.strip_prefix("."));
    let odd = |c: char| !c.is_ascii_alphanumeric() && c != '.' && c != '-';
    let name = rest.unwrap_or(path).to_string_lossy().replace(odd, "_");
    let name = &name[name.len().saturating_sub(LONGEST_NAME)..];
    if !folder.join(name).exists() {
        let mut options = ::std::fs::OpenOptions::new();
        options.append(true).create(true);
        if let Ok(mut log) = options.open(folder.join(".gridfuzz-log")) {
            let _ = writeln!(log, "file\t{}\t{}", name, path.display());
        }
    }
    folder.join(name)
}
