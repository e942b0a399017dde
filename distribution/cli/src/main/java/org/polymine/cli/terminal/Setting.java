package org.polymine.cli.terminal;

import picocli.CommandLine;

/** An option's {@code NAME=VALUE}. */
public record Setting(String name, String value) {
    private static Setting split(String text, int at) {
        if (at < 1) {
            throw new CommandLine.TypeConversionException("'" + text + "' must be written as NAME=VALUE");
        }
        return new Setting(text.substring(0, at).strip(), text.substring(at + 1));
    }

    /** A column's name may hold an equals sign, and a role or type does not. */
    public static final class OfColumn implements CommandLine.ITypeConverter<Setting> {
        @Override
        public Setting convert(String text) {
            return split(text, text.lastIndexOf('='));
        }
    }

    /** A parameter's value may hold an equals sign, and its name does not. */
    public static final class OfParameter implements CommandLine.ITypeConverter<Setting> {
        @Override
        public Setting convert(String text) {
            return split(text, text.indexOf('='));
        }
    }
}
