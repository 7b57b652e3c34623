package checks.shapesgallery;

import static org.assertj.core.api.Assertions.assertThat;

import grader.api.Check;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class GalleryChecks {
    @Check(question = "show", points = 1)
    @Test
    void draws(Gallery student) {
        var drawn = new ArrayList<String>();
        student.show(drawn::add);
        assertThat(drawn).isNotEmpty();
    }

    @Check(question = "count", points = 1)
    @Test
    void counts(Gallery student) {
        assertThat(student.count()).isEqualTo(1);
    }
}
