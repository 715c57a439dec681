// Keeps a program away from the user's own files. The rules are in src/run/local_files.rs, and
// src/source/file_calls.rs leads here. The imports are renamed to stay clear of the program's names.

package main

import (
	gridfuzzOs "os"
	gridfuzzRegexp "regexp"
	gridfuzzStrings "strings"
)

func gridfuzzPath(path string) string {
	const longestName = 100
	if gridfuzzOs.PathSeparator == '/' && gridfuzzRegexp.MustCompile(`^/(dev|proc|sys|etc|usr/lib|usr/share)/`).MatchString(path) {
		return path
	}
	folder := gridfuzzOs.Getenv("GRIDFUZZ_FOLDER") + "/"
	name := gridfuzzStrings.TrimPrefix(gridfuzzStrings.TrimPrefix(path, folder), "./")
	name = gridfuzzRegexp.MustCompile(`[^\w.-]`).ReplaceAllString(name, "_")
	if len(name) > longestName {
		name = name[len(name)-longestName:]
	}
	if _, err := gridfuzzOs.Stat(folder + name); err != nil {
		flags := gridfuzzOs.O_APPEND | gridfuzzOs.O_CREATE | gridfuzzOs.O_WRONLY
		if log, err := gridfuzzOs.OpenFile(folder+".gridfuzz-log", flags, 0o666); err == nil {
			log.WriteString("file\t" + name + "\t" + path + "\n")
			log.Close()
		}
	}
	return folder + name
}
