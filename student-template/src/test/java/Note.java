import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.SelectClasses;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** Lancez cette classe depuis votre éditeur : elle passe tous les tests, puis affiche votre note. */
@Suite
@SelectPackages("checks")
@SelectClasses(names = "grader.junit.Score")
@IncludeClassNamePatterns({".*Checks", ".*Score"})
class Note {}
