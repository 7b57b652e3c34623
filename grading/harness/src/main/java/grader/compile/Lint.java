package grader.compile;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The warnings that cost the compilation point. They are listed by code, since each JDK has more under a key. */
final class Lint {
    private static final Map<String, List<String>> CODES = Map.of(
            "cast", List.of("redundant.cast"),
            "deprecation", List.of("has.been.deprecated"),
            "divzero", List.of("div.zero"),
            "empty", List.of("empty.if"),
            "fallthrough", List.of("possible.fall-through.into.case"),
            "finally", List.of("finally.cannot.complete"),
            "rawtypes", List.of("raw.class.use"),
            "removal", List.of("has.been.deprecated.for.removal"),
            "static", List.of("static.not.qualified.by.type", "static.not.qualified.by.type2"),
            "unchecked",
                    List.of(
                            "prob.found.req",
                            "override.unchecked.ret",
                            "override.unchecked.thrown",
                            "unchecked.assign",
                            "unchecked.assign.to.var",
                            "unchecked.call.mbr.of.raw.type",
                            "unchecked.cast.to.type",
                            "unchecked.generic.array.creation",
                            "unchecked.meth.invocation.applied",
                            "unchecked.varargs.non.reifiable.type"));

    static final String OPTION = "-Xlint:" + String.join(",", CODES.keySet());

    private Lint() {}

    /** The lint key of a warning's code, if it is one that counts. */
    static Optional<String> keyOf(String code) {
        return CODES.entrySet().stream()
                .filter(key -> key.getValue().contains(code))
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
