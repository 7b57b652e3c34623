package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ReceiptTest {
    @Test
    void printsALine() {
        assertEquals("tea: 250", Receipt.line("tea", 250));
    }
}
