package grader.junit;

import org.junit.jupiter.api.extension.Extension;

public final class CheckExtension implements Extension {}
