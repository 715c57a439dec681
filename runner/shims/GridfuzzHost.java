import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The warm JVM. The protocol is in src/run/warm.rs, and src/build/classfile.rs adapts the classes
 * that this loads. Between runs it either loads them anew or resets the main class's statics.
 */
public final class GridfuzzHost extends ClassLoader {
    private static final int REUSABLE = 0;
    private static final int SPENT = 1;
    private static final int UNSUITABLE = 2;
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();

    /** Stand-ins for those of FileDescriptor. They are opened for each run, which may close them. */
    public static FileDescriptor in, out, err;

    private static FileOutputStream stdout;
    private static Thread mainThread;
    private static volatile Integer status;
    private static volatile int state;

    private final String folder;

    private GridfuzzHost(String folder) {
        this.folder = folder;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        if (!CLASS_FILES.containsKey(name)) {
            try {
                CLASS_FILES.put(name, Files.readAllBytes(Paths.get(folder, name)));
            } catch (IOException notTheProgramsOwn) {
                CLASS_FILES.put(name, null);
            }
        }
        byte[] bytes = CLASS_FILES.get(name);
        return bytes == null ? getParent().loadClass(name) : defineClass(name, bytes, 0, bytes.length);
    }

    /** Stands in for System.exit. Catch and finally blocks still run, so the output ends here. */
    public static void exit(int code) throws IOException {
        if (status == null) {
            status = code;
            stdout.close();
        }
        if (Thread.currentThread() != mainThread) {
            state = UNSUITABLE;
        }
        throw new Error("exit");
    }

    /** Takes the folder of the classes, the main class, and "reset" or "reload". */
    public static void main(String[] options) throws IOException, InterruptedException {
        String[] channel = System.getenv("GRIDFUZZ_CHANNEL").split(" ");
        boolean reset = options[2].equals("reset");
        GridfuzzHost loader = new GridfuzzHost(options[0]);
        byte[] request = new byte[4096];
        ByteBuffer reply = ByteBuffer.allocate(32).order(ByteOrder.LITTLE_ENDIAN);
        mainThread = Thread.currentThread();
        try (FileInputStream requests = new FileInputStream("/dev/fd/" + channel[0]);
                FileOutputStream replies = new FileOutputStream("/dev/fd/" + channel[1])) {
            replies.write(reply.array());
            for (int length; (length = requests.read(request)) > 0; ) {
                String[] words = new String(request, 0, length, "UTF-8").split("\0", -1);
                loader = reset ? loader : new GridfuzzHost(options[0]);
                loader.run(options[1], reset, Arrays.copyOfRange(words, 1, words.length - 1));
                replies.write(reply.putLong(0, state).putLong(8, (status & 255) << 8).array());
            }
        }
    }

    private void run(String name, boolean reset, String[] args)
            throws IOException, InterruptedException {
        try (FileInputStream stdin = new FileInputStream("/dev/stdin");
                FileOutputStream output = new FileOutputStream("/dev/stdout", true);
                FileOutputStream stderr = new FileOutputStream("/dev/stderr", true)) {
            stdout = output;
            in = stdin.getFD();
            out = output.getFD();
            err = stderr.getFD();
            System.setIn(new BufferedInputStream(stdin));
            System.setOut(new PrintStream(new BufferedOutputStream(output, 128), true, "UTF-8"));
            System.setErr(new PrintStream(stderr, true, "UTF-8"));
            status = null;
            int natural = callMain(name, reset, args);
            awaitThreads();
            status = status == null ? natural : status;
        }
    }

    private int callMain(String name, boolean reset, String[] args) {
        try {
            Class<?> program = loadClass(name);
            if (reset) {
                resetStatics(program);
            }
            Method main = program.getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) args);
            return 0;
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            if (status == null) {
                System.err.print("Exception in thread \"main\" ");
                thrown.getCause().printStackTrace();
            }
            state = Math.max(state, thrown.getCause() instanceof VirtualMachineError ? SPENT : REUSABLE);
        } catch (ReflectiveOperationException | Error unexpected) {
            state = UNSUITABLE;
        }
        return 1;
    }

    private static void resetStatics(Class<?> program) throws ReflectiveOperationException {
        for (Field field : program.getDeclaredFields()) {
            if ((field.getModifiers() & (Modifier.STATIC | Modifier.FINAL)) == Modifier.STATIC) {
                field.setAccessible(true);
                field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
            }
        }
        for (Method method : program.getDeclaredMethods()) {
            if (method.getName().equals("$initial")) {
                method.setAccessible(true);
                method.invoke(null);
            }
        }
    }

    /** Waits as the JVM does after main. Any thread that is left would reach into the next run. */
    private static void awaitThreads() throws InterruptedException {
        Thread.interrupted();
        Thread[] threads = new Thread[2];
        while (Thread.enumerate(threads) > 1) {
            Thread other = threads[0] == mainThread ? threads[1] : threads[0];
            if (other.isDaemon() || status != null) {
                state = UNSUITABLE;
                return;
            }
            other.join();
        }
    }
}
