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
    private static final int THREADED = 3;
    private static final int REQUEST_SIZE = 512;
    /** A descriptor holds on to every stream made from it, so it serves only this many runs. */
    private static final int RUNS_A_DESCRIPTOR = 1024;
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();

    /** Stand-ins for those of FileDescriptor. A run may close them. */
    public static FileDescriptor in, out, err;

    private static FileInputStream stdin;
    private static FileOutputStream stdout, stderr;
    private static long runs;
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
            state = THREADED;
        }
        throw new Error("exit");
    }

    /** Takes the folder of the classes, the main class, and "reset" or "reload". */
    public static void main(String[] options) throws IOException, InterruptedException {
        boolean reset = options[2].equals("reset");
        GridfuzzHost loader = new GridfuzzHost(options[0]);
        byte[] request = new byte[REQUEST_SIZE];
        ByteBuffer reply = ByteBuffer.allocate(40).order(ByteOrder.LITTLE_ENDIAN);
        mainThread = Thread.currentThread();
        try (FileInputStream requests = new FileInputStream(FileDescriptor.in);
                FileOutputStream replies = new FileOutputStream(FileDescriptor.out)) {
            replies.write(reply.array());
            for (int length; (length = requests.read(request)) > 0; ) {
                String[] words = new String(request, 0, length, "UTF-8").split("\0", -1);
                loader = reset ? loader : new GridfuzzHost(options[0]);
                loader.run(options[1], reset, Arrays.copyOfRange(words, 1, words.length - 1));
                boolean wasRead = !in.valid() || stdin.getChannel().position() > 0;
                reply.putLong(0, state).putLong(8, (status & 255) << 8).putLong(32, wasRead ? 1 : 0);
                replies.write(reply.array());
            }
        }
    }

    private void run(String name, boolean reset, String[] args)
            throws IOException, InterruptedException {
        renewStreams();
        status = null;
        int natural = callMain(name, reset, args);
        awaitThreads();
        status = status == null ? natural : status;
    }

    /** Opening a file can be slow, so they stay open where they can. */
    private static void renewStreams() throws IOException {
        if (runs++ % RUNS_A_DESCRIPTOR == 0 || !(in.valid() && out.valid() && err.valid())) {
            if (stdin != null) {
                stdin.close();
                stdout.close();
                stderr.close();
            }
            stdin = new FileInputStream(System.getenv("GRIDFUZZ_STDIN"));
            stdout = new FileOutputStream(System.getenv("GRIDFUZZ_STDOUT"), true);
            stderr = new FileOutputStream(System.getenv("GRIDFUZZ_STDERR"), true);
            in = stdin.getFD();
            out = stdout.getFD();
            err = stderr.getFD();
        }
        stdin.getChannel().position(0);
        System.setIn(new BufferedInputStream(stdin));
        System.setOut(new PrintStream(new BufferedOutputStream(stdout, 128), true, "UTF-8"));
        System.setErr(new PrintStream(stderr, true, "UTF-8"));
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
            System.err.print("\n" + unexpected.getClass().getSimpleName());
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
                state = THREADED;
                return;
            }
            other.join();
        }
    }
}
