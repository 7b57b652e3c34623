package grader.author;

import static java.util.Comparator.comparing;

import grader.lab.Defect;
import grader.lab.Dependency;
import grader.lab.JUnitPlatform;
import grader.results.Location;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.DiscoveryIssue;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.PostDiscoveryFilter;

/** Asks JUnit which tests a lab has. Those that are disabled are none of the rubric's. */
final class TestFinder {
    private final LabClasses compiled;
    private final List<Class<?>> classes = new ArrayList<>();
    private final List<Found> tests = new ArrayList<>();
    private final List<Defect> defects = new ArrayList<>();

    /**
     * A test method, as JUnit sees it.
     *
     * @param containers the class that JUnit is given, then the nested ones down to the test's
     * @param displayName none unless the author wrote one
     */
    record Found(
            String uniqueId,
            List<Class<?>> containers,
            Method method,
            Location location,
            @Nullable String displayName) {
        Class<?> topLevel() {
            return containers.getFirst().getNestHost();
        }

        long timeoutMillis() {
            org.junit.Test old = method.getAnnotation(org.junit.Test.class);
            return Stream.<AnnotatedElement>concat(Stream.of(method), containers.reversed().stream())
                    .flatMap(element -> AnnotationSupport.findAnnotation(element, Timeout.class).stream())
                    .map(timeout -> Math.max(1, timeout.unit().toMillis(timeout.value())))
                    .findFirst()
                    .orElse(old == null ? 0 : old.timeout());
        }
    }

    TestFinder(
            LabClasses compiled,
            Set<String> names,
            ClassLoader loader,
            List<Dependency> dependencies,
            Map<String, byte[]> resources) {
        this.compiled = compiled;
        for (String name : names) {
            try {
                classes.add(Class.forName(name.replace('/', '.'), false, loader));
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException(e);
            }
        }
        List<Class<?>> selected = classes.stream()
                .filter(type -> type.getEnclosingClass() == null
                        || (type.isMemberClass() && Modifier.isStatic(type.getModifiers())))
                .filter(type -> !Modifier.isAbstract(type.getModifiers()) && !Modifier.isPrivate(type.getModifiers()))
                .toList();
        // A filter is shown the tests of a parameterized class, which the plan leaves out.
        PostDiscoveryFilter collector = node -> {
            collect(node);
            return FilterResult.included(null);
        };
        JUnitPlatform.launcher(dependencies)
                .discover(JUnitPlatform.request(selected, resources)
                        .filters(collector)
                        .configurationParameter("junit.platform.discovery.issue.failure.phase", "execution")
                        .listeners(new LauncherDiscoveryListener() {
                            @Override
                            public void issueEncountered(UniqueId engine, DiscoveryIssue issue) {
                                note(issue);
                            }
                        })
                        .build());
        // JUnit 4 passes over a class that is not public without a word.
        classes.stream()
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .filter(method -> method.isAnnotationPresent(org.junit.Test.class)
                        && !isDisabled(method)
                        && !isDisabled(method.getDeclaringClass()))
                .filter(method -> tests.stream().noneMatch(test -> test.method().equals(method)))
                .forEach(method -> defects.add(
                        new Defect(AuthorMessages.words(compiled.locate(method), "oldTest", method.getName()), false)));
        tests.sort(comparing((Found test) -> test.location().file())
                .thenComparing(test -> test.location().line())
                .thenComparing(Found::uniqueId));
    }

    /** Every class of the tests, helpers too. */
    List<Class<?>> classes() {
        return classes;
    }

    /** In the order of the source. */
    List<Found> tests() {
        return tests;
    }

    List<Defect> defects() {
        return defects;
    }

    static Optional<String> displayNameOf(AnnotatedElement element) {
        return AnnotationSupport.findAnnotation(element, DisplayName.class)
                .map(DisplayName::value)
                .map(String::strip)
                .filter(name -> !name.isEmpty());
    }

    private void collect(TestDescriptor node) {
        List<Class<?>> containers = Stream.iterate(
                        node, Objects::nonNull, inner -> inner.getParent().orElse(null))
                .flatMap(outer -> outer.getSource().stream())
                .<Class<?>>flatMap(
                        source -> source instanceof ClassSource type ? Stream.of(type.getJavaClass()) : Stream.empty())
                .toList()
                .reversed();
        if (node.getSource().orElse(null) instanceof MethodSource test
                && !containers.isEmpty()
                && containers.stream().noneMatch(TestFinder::isDisabled)
                && !isDisabled(test.getJavaMethod())) {
            Method method = test.getJavaMethod();
            // A generator of names, as for underscores, is the author's wording too.
            String shown = node.getDisplayName().replaceFirst("\\([\\w, \\[\\]]*\\)$", "");
            String title = displayNameOf(method).orElse(shown.equals(method.getName()) ? null : shown);
            tests.add(new Found(
                    JUnitPlatform.nameOf(node.getUniqueId()), containers, method, compiled.locate(method), title));
        }
    }

    /** Tests have no environment variable, whatever the shell that opens the lab has. */
    private static boolean isDisabled(AnnotatedElement element) {
        return AnnotationSupport.isAnnotated(element, Disabled.class)
                || !AnnotationSupport.findRepeatableAnnotations(element, EnabledIfEnvironmentVariable.class)
                        .isEmpty()
                || element.isAnnotationPresent(org.junit.Ignore.class);
    }

    private void note(DiscoveryIssue issue) {
        Optional<Location> at = issue.source().map(source -> switch (source) {
            case MethodSource method -> compiled.locate(method.getJavaMethod());
            case ClassSource type -> compiled.locate(type.getJavaClass());
            default -> null;
        });
        if (issue.severity() != DiscoveryIssue.Severity.INFO) {
            defects.add(new Defect(
                    AuthorMessages.words(at.orElse(new Location("tests", 1)), "junitSays", issue.message()),
                    issue.severity() == DiscoveryIssue.Severity.ERROR));
        }
    }
}
