package gridfuzz;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;

/**
 * Keeps a program away from the user's own files. The rules are in src/run/local_files.rs, and
 * src/source/file_calls.rs leads here. Whatever is not a path passes through unchanged.
 */
public final class LocalFile {
    private static final int LONGEST_NAME = 100;

    private LocalFile() {}

    /** For a call to which a string is a path. */
    @SuppressWarnings("unchecked")
    public static <T> T path(T target) {
        return target instanceof String ? (T) standIn((String) target).getPath() : file(target);
    }

    /** For a call to which a string is text. */
    @SuppressWarnings("unchecked")
    public static <T> T file(T target) {
        if (target instanceof File) {
            return (T) standIn(target.toString());
        }
        return target instanceof Path ? (T) standIn(target.toString()).toPath() : target;
    }

    private static File standIn(String path) {
        if (File.separatorChar == '/' && path.matches("/(dev|proc|sys|etc|usr/lib|usr/share)/.*")) {
            // In a warm JVM the real standard streams are its channel.
            String stream = path.replaceFirst("^/dev/(?=std)", "GRIDFUZZ_").toUpperCase(Locale.ROOT);
            return new File(System.getenv().getOrDefault(stream, path));
        }
        String folder = System.getenv("GRIDFUZZ_FOLDER");
        String name = path.replace(folder + File.separator, "").replaceFirst("^\\./", "");
        name = name.substring(Math.max(0, name.length() - LONGEST_NAME)).replaceAll("[^\\w.-]", "_");
        File place = new File(folder, name);
        if (!place.exists()) {
            try (FileOutputStream log = new FileOutputStream(new File(folder, ".gridfuzz-log"), true)) {
                log.write(String.join("\t", "file", name, path + "\n").getBytes("UTF-8"));
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }
        return place;
    }
}
