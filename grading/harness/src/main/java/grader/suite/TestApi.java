package grader.suite;

import java.util.regex.Pattern;

/**
 * What a student's test may use of JUnit and AssertJ. These libraries run outside the simulated machine, so nothing
 * here reads a member by its name, touches a file, starts a thread, reads the clock or keeps a setting.
 */
public final class TestApi {
    private static final Pattern JUNIT = Pattern.compile(
            "org/junit/jupiter/api/(Assertions|Assumptions|DynamicTest|DynamicContainer|Named|TestInfo|RepetitionInfo|function/\\w+)"
                    + "|org/junit/jupiter/params/(provider/Arguments|aggregator/ArgumentsAccessor)"
                    + "|org/opentest4j/AssertionFailedError");

    /** These give an object of reflection, or build one of any class from a string. */
    private static final Pattern NOT_OF_JUNIT =
            Pattern.compile("getTest(Class|Method).*|get\\(ILjava/lang/Class;.*|get(Expected|Actual).*");

    private static final Pattern ASSERTJ = Pattern.compile("org/assertj/core/(api/("
            + "(BDD|Soft)?Assertions|AssertionsFor(Class|Interface)Types|Condition|InstanceOfAssertFactories"
            + "|(?!\\w*(File|Path|Url|Class|Future|CompletionStage|Recursive|Updater))\\w+Assert"
            + "|ThrowableAssertAlternative|ThrowableAssert\\$ThrowingCallable|ThrowingConsumer"
            + ")|data/(Offset|Percentage|Index|MapEntry)|groups/Tuple)");

    static final Pattern ASSERTJ_CHECK = Pattern.compile(
            "(is|has|have|are|contains|doesNot|doNot|startsWith|endsWith|matches|satisfies|returns|accepts|rejects"
                    + "|(all|any|none|zip)(Match|Satisfy))([A-Z]\\w*)?");

    private static final Pattern ASSERTJ_STEP = Pattern.compile(
            "(assert|then|catch|fail|as|with(Message|Cause|NoCause|Root|FailMessage|Precision|Percentage|in)|having"
                    + "|extracting|flatExtracting|filteredOn|using(Element)?Comparator)\\w*"
                    + "|describedAs|overridingErrorMessage|map|flatMap|first|last|element|elements|singleElement|size|get"
                    + "|cause|rootCause|message|offset|strictOffset|byLessThan|entry|tuple|atIndex|from|not|allOf|anyOf"
                    + "|[A-Z][A-Z_]+|list|<init>");

    private static final Pattern NOT_OF_ASSERTJ = Pattern.compile(
            "\\w*(Field|Propert|Recursive|ResultOf|StackTrace|Xml|Today|InThePast|InTheFuture|Now)\\w*[(L].*"
                    + "|(extracting|flatExtracting|filteredOn)\\w*\\(\\[?Ljava/lang/String;.*"
                    + "|.*L(java/(io/File|nio/file/|net/URL|util/concurrent/\\w*(Future|Stage))|org/assertj/[\\w/]*Class).*");

    private TestApi() {}

    /** Whether a test may use some members of that class. */
    public static boolean hasClass(String owner) {
        return JUNIT.matcher(owner).matches() || ASSERTJ.matcher(owner).matches();
    }

    /** A student's class may implement these, as a lambda would. */
    static boolean isFunction(String name) {
        return hasClass(name) && name.matches(".*(/function/\\w+|ThrowingCallable|ThrowingConsumer)");
    }

    static boolean allows(String owner, String name, String descriptor) {
        if (JUNIT.matcher(owner).matches()) {
            return !NOT_OF_JUNIT.matcher(name + descriptor).matches();
        }
        return ASSERTJ.matcher(owner).matches()
                && (ASSERTJ_CHECK.matcher(name).matches()
                        || ASSERTJ_STEP.matcher(name).matches())
                && (!name.equals("<init>") || owner.matches(".*/(SoftAssertions|Condition)"))
                && !NOT_OF_ASSERTJ.matcher(name + descriptor).matches();
    }
}
