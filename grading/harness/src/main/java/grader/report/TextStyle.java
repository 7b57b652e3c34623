package grader.report;

import java.util.Arrays;
import java.util.PrimitiveIterator;

/**
 * How a terminal draws its next characters. Only numbers are taken from a program's escape sequences, so nothing that
 * it prints reaches a style sheet.
 *
 * @param ink a colour as 0xRRGGBB, or {@link #USUAL}
 */
record TextStyle(int ink, int paper, boolean bold, boolean underlined, boolean inverse) {
    private static final int USUAL = -1;
    static final TextStyle PLAIN = new TextStyle(USUAL, USUAL, false, false, false);

    /** Those of {@code pre.terminal} in the style sheet: a grey on which both black and white can be seen. */
    private static final int USUAL_INK = 0xf2f2f2;

    private static final int USUAL_PAPER = 0x3b4048;
    private static final int[] SIXTEEN = {
        0x000000, 0xf0524f, 0x3fc43f, 0xe5c510, 0x4f9cff, 0xd670d6, 0x22c4d6, 0xe5e5e5,
        0x9a9a9a, 0xff7b78, 0x5cf05c, 0xffff55, 0x82b8ff, 0xff8cff, 0x6cf5ff, 0xffffff
    };

    /** @param codes what stands between {@code \e[} and {@code m}: numbers of up to three digits */
    TextStyle after(String codes) {
        PrimitiveIterator.OfInt numbers = Arrays.stream(codes.split("[;:]", -1))
                .mapToInt(code -> code.isEmpty() ? 0 : Integer.parseInt(code))
                .iterator();
        TextStyle style = this;
        while (numbers.hasNext()) {
            style = style.after(numbers.nextInt(), numbers);
        }
        return style;
    }

    private TextStyle after(int code, PrimitiveIterator.OfInt rest) {
        return switch (code) {
            case 0 -> PLAIN;
            case 1, 22 -> new TextStyle(ink, paper, code == 1, underlined, inverse);
            case 4, 24 -> new TextStyle(ink, paper, bold, code == 4, inverse);
            case 7, 27 -> new TextStyle(ink, paper, bold, underlined, code == 7);
            default ->
                switch (code / 10) {
                    case 3, 9 -> new TextStyle(colour(code, rest), paper, bold, underlined, inverse);
                    case 4, 10 -> new TextStyle(ink, colour(code, rest), bold, underlined, inverse);
                    default -> this;
                };
        };
    }

    private static int colour(int code, PrimitiveIterator.OfInt rest) {
        return switch (code % 10) {
            case 9 -> USUAL;
            case 8 -> next(rest) == 5 ? numbered(next(rest)) : next(rest) << 16 | next(rest) << 8 | next(rest);
            default -> SIXTEEN[code % 10 + (code >= 90 ? 8 : 0)];
        };
    }

    private static int next(PrimitiveIterator.OfInt numbers) {
        return numbers.hasNext() ? Math.min(255, numbers.nextInt()) : 0;
    }

    /** The 256 colours: the sixteen, a cube of six levels, then greys. */
    private static int numbered(int number) {
        if (number < 16) {
            return SIXTEEN[number];
        }
        int cube = number - 16;
        return number >= 232
                ? (8 + 10 * (number - 232)) * 0x010101
                : level(cube / 36) << 16 | level(cube / 6 % 6) << 8 | level(cube % 6);
    }

    private static int level(int step) {
        return step == 0 ? 0 : 55 + 40 * step;
    }

    String css() {
        int front = inverse ? paper == USUAL ? USUAL_PAPER : paper : ink;
        int back = inverse ? ink == USUAL ? USUAL_INK : ink : paper;
        return (front == USUAL ? "" : "color:#%06x;".formatted(front))
                + (back == USUAL ? "" : "background:#%06x;".formatted(back))
                + (bold ? "font-weight:700;" : "")
                + (underlined ? "text-decoration:underline;" : "");
    }
}
