package grader.session;

import grader.machine.Disk;
import grader.machine.Machine;
import grader.machine.files.SimTempDir;
import grader.machine.files.TemporaryFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestInstanceFactoryContext;
import org.junit.jupiter.api.extension.TestInstancePreConstructCallback;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ModifierSupport;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Gives each test the files as its class set them up, and makes the folders of {@code @TempDir} on the machine's disk.
 * The tests of a class that orders them share their files, as its author means them to.
 */
public final class FreshFiles
        implements BeforeAllCallback, TestInstancePreConstructCallback, BeforeEachCallback, ParameterResolver {
    /** The JUnit parameter that turns this on outside a {@link Launch}, as for the students' own tests. */
    static final String ALWAYS = "grader.freshFiles";

    private static final ExtensionContext.Namespace SCOPES = ExtensionContext.Namespace.create(FreshFiles.class);

    @Override
    public ExtensionContextScope getTestInstantiationExtensionContextScope(ExtensionContext root) {
        return ExtensionContextScope.TEST_METHOD;
    }

    @Override
    public void beforeAll(ExtensionContext context) throws Exception {
        if (applies(context)) {
            enter(context);
            fill(context.getRequiredTestClass(), null, ModifierSupport::isStatic);
        }
    }

    /** The files that the fields of a test make are that test's. */
    @Override
    public void preConstructTestInstance(TestInstanceFactoryContext factory, ExtensionContext context) {
        if (applies(context)) {
            enter(context);
        }
    }

    @Override
    public void beforeEach(ExtensionContext context) throws Exception {
        if (applies(context)) {
            enter(context);
            for (Object instance : context.getRequiredTestInstances().getAllInstances()) {
                fill(instance.getClass(), instance, ModifierSupport::isNotStatic);
            }
        }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.isAnnotated(SimTempDir.class);
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return newFolder(parameter.getParameter().getType());
    }

    private static boolean applies(ExtensionContext context) {
        return Launch.isDirect() || context.getConfigurationParameter(ALWAYS).isPresent();
    }

    /** Starts the scope of a class or a test, unless it has begun. JUnit closes it with its context. */
    private static void enter(ExtensionContext context) {
        if (context.getTestMethod().isEmpty()
                || !AnnotationSupport.isAnnotated(context.getRequiredTestClass(), TestMethodOrder.class)) {
            context.getStore(SCOPES).computeIfAbsent(context.getUniqueId(), _ -> {
                Disk disk = Machine.current().disk();
                disk.enter();
                return (AutoCloseable) disk::leave;
            });
        }
    }

    private static void fill(Class<?> type, @Nullable Object instance, Predicate<Field> wanted)
            throws IllegalAccessException {
        for (Field field : AnnotationSupport.findAnnotatedFields(type, SimTempDir.class, wanted)) {
            ReflectionSupport.makeAccessible(field).set(instance, newFolder(field.getType()));
        }
    }

    static Object newFolder(Class<?> type) {
        try {
            Path folder = TemporaryFiles.newTestFolder();
            return type == File.class ? folder.toFile() : folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
