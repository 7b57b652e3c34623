package grader.cli.worker;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.util.stream.LongStream;

/** Refuses the system calls that Landlock does not govern, or governs only in recent kernels. See {@code man 2 seccomp}. */
final class Seccomp {
    private static final int[][] REFUSED_ON_INTEL = {
        {41, 42, 44, 46, 49, 307, 425}, // socket, connect, sendto, sendmsg, bind, sendmmsg, io_uring_setup
        {62, 129, 200, 234, 297, 424}, // the ways to send a signal
        {101, 310, 311, 438}, // ptrace, process_vm_readv, process_vm_writev, pidfd_getfd
        {248, 249, 250}, // the kernel's keyring
        {76, 90, 91, 268, 452, 92, 93, 94, 260}, // truncate, then chmod and chown in each form
        {132, 235, 261, 280, 188, 189, 190, 463, 197, 198, 199, 466}, // a file's times and extended attributes
    };

    /** The same calls, line by line. */
    private static final int[][] REFUSED_ON_ARM = {
        {198, 203, 206, 211, 200, 269, 425},
        {129, 138, 130, 131, 240, 424},
        {117, 270, 271, 438},
        {217, 218, 219},
        {45, 52, 53, 452, 54, 55},
        {88, 5, 6, 7, 463, 14, 15, 16, 466},
    };

    private static final int LOAD = 0x20;
    private static final int IF_EQUAL = 0x15;
    private static final int IF_AT_LEAST = 0x35;
    private static final int RETURN = 0x06;
    private static final int OFFSET_OF_NUMBER = 0;
    private static final int OFFSET_OF_PROCESSOR = 4;
    private static final long PROCESSOR = SystemCall.ON_ARM ? 0xC00000B7L : 0xC000003EL;
    private static final long FIRST_X32_NUMBER = 0x40000000;
    private static final long ALLOW = instruction(RETURN, 0, 0, 0x7FFF0000);
    private static final long REFUSE = instruction(RETURN, 0, 0, 0x00050000 | 13); // "Permission denied"

    private static final long PR_SET_SECCOMP = 22;
    private static final long FILTER_MODE = 2;

    private Seccomp() {}

    /** For good, and for all that the calling thread starts. */
    static void restrictThisThread(Arena arena) throws IOException {
        // The 32-bit conventions number the same calls otherwise, so they are refused whole.
        LongStream.Builder filter = LongStream.builder()
                .add(instruction(LOAD, 0, 0, OFFSET_OF_PROCESSOR))
                .add(instruction(IF_EQUAL, 1, 0, PROCESSOR))
                .add(REFUSE)
                .add(instruction(LOAD, 0, 0, OFFSET_OF_NUMBER))
                .add(instruction(IF_AT_LEAST, 0, 1, FIRST_X32_NUMBER))
                .add(REFUSE);
        for (int[] calls : SystemCall.ON_ARM ? REFUSED_ON_ARM : REFUSED_ON_INTEL) {
            for (int call : calls) {
                filter.add(instruction(IF_EQUAL, 0, 1, call)).add(REFUSE);
            }
        }
        long[] instructions = filter.add(ALLOW).build().toArray();
        var program = arena.allocateFrom(
                JAVA_LONG,
                instructions.length,
                arena.allocateFrom(JAVA_LONG, instructions).address());
        SystemCall.PROCESS_CONTROL.require(PR_SET_SECCOMP, FILTER_MODE, program.address());
    }

    /** A {@code struct sock_filter}, little-endian. A test skips so many instructions if it holds, or else. */
    private static long instruction(int code, int skipIfTrue, int skipIfFalse, long operand) {
        return code | skipIfTrue << 16 | (long) skipIfFalse << 24 | operand << 32;
    }
}
