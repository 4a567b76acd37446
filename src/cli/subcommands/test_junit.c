#include "cli/subcommands/test_junit.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/microseconds.h"
#include "base/must.h"
#include "term/device/tty.h"
#include "text/memory_file.h"
#include "text/whole_file.h"

/* Its counts go in its opening tag, so its contents wait in memory until they are known. */
struct group {
    struct memory_file contents;
    size_t tests, failures, errors;
    double seconds;
};

struct junit {
    struct group all, suite;
    struct memory_file warnings; /* of the suite */
    int64_t case_began;
};

static void buffer_open(struct memory_file *buffer)
{
    must(memory_file_open(buffer) ? buffer : NULL);
}

static void buffer_close(struct memory_file *buffer)
{
    must(memory_file_close(buffer) ? buffer : NULL);
}

/* NULL for a character that stands for itself. */
static const char *escape_of(uint32_t character)
{
    switch (character) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    default:
        /* XML has no spelling at all for most controls, or for these two. */
        return text_is_control(character) || character == 0xFFFE || character == 0xFFFF ? "?"
                                                                                        : NULL;
    }
}

/* Up to the text's end, or to the character `stop`. */
static void put_text(FILE *stream, const char *text, char stop)
{
    while (*text && *text != stop) {
        uint32_t character = text_next(&text);
        const char *escape = escape_of(character);
        fputs(escape ? escape : text_encode(character).text, stream);
    }
}

static void put_line(FILE *stream, const char *text)
{
    put_text(stream, text, '\n');
    putc('\n', stream);
}

static void put_attribute(FILE *stream, const char *name, const char *value)
{
    fprintf(stream, " %s=\"", name);
    put_text(stream, value, '\0');
    putc('"', stream);
}

/* Ends the group's opening tag, and follows it with the contents. */
static void put_group(FILE *stream, const struct group *group)
{
    fprintf(stream, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" time=\"%.3f\">\n%s",
            group->tests, group->failures, group->errors, group->seconds, group->contents.bytes);
}

/* Some readers show only the message, and others only the text, so each makes sense alone. */
static void put_trouble(FILE *stream, const char *element, const struct test_result *result)
{
    const char *lines = reply_text(result->reply);
    fprintf(stream, "      <%s message=\"", element);
    put_text(stream, lines, '\n');
    fputs("\">", stream);
    put_line(stream, result->title);
    if (result->kind == TEST_FAILED)
        for (const char *line = lines; *line; line += strcspn(line, "\n") + 1)
            put_line(stream, line);
    fprintf(stream, "</%s>\n", element);
}

static void add_case(struct group *suite, const struct test_result *result, double seconds)
{
    FILE *stream = suite->contents.stream;
    suite->tests++;
    suite->failures += result->kind == TEST_FAILED;
    suite->errors += result->kind == TEST_FAULTY;
    suite->seconds += seconds;
    /* Numbered, since readers may take two cases of one name for one. */
    fprintf(stream, "    <testcase name=\"%zu - ", suite->tests);
    put_text(stream, result->title, '\0');
    putc('"', stream);
    put_attribute(stream, "classname", result->script);
    put_attribute(stream, "file", result->file);
    if (result->line > 0)
        fprintf(stream, " line=\"%" PRId32 "\"", result->line);
    fprintf(stream, " time=\"%.3f\"", seconds);
    if (result->kind == TEST_PASSED) {
        fputs("/>\n", stream);
        return;
    }
    fputs(">\n", stream);
    put_trouble(stream, result->kind == TEST_FAILED ? "failure" : "error", result);
    fputs("    </testcase>\n", stream);
}

struct junit *junit_new(void)
{
    struct junit *junit = must_allocate(1, sizeof *junit);
    buffer_open(&junit->all.contents);
    return junit;
}

void junit_free(struct junit *junit)
{
    memory_file_close(&junit->all.contents);
    free(junit->all.contents.bytes);
    free(junit);
}

void junit_begin_script(struct junit *junit)
{
    junit->suite = (struct group){0};
    buffer_open(&junit->suite.contents);
    buffer_open(&junit->warnings);
    junit->case_began = microseconds_now();
}

void junit_add(struct junit *junit, const struct test_result *result)
{
    if (result->kind == TEST_WARNING) {
        put_line(junit->warnings.stream, result->title);
        return;
    }
    int64_t now = microseconds_now();
    add_case(&junit->suite, result, (double)(now - junit->case_began) / SECOND);
    junit->case_began = now;
}

void junit_end_script(struct junit *junit, const char *script)
{
    struct group *suite = &junit->suite;
    buffer_close(&suite->contents);
    buffer_close(&junit->warnings);
    FILE *stream = junit->all.contents.stream;
    fputs("  <testsuite", stream);
    put_attribute(stream, "name", script);
    put_attribute(stream, "file", script);
    fputs(" skipped=\"0\"", stream);
    put_group(stream, suite);
    if (junit->warnings.size > 0)
        fprintf(stream, "    <system-out>%s</system-out>\n", junit->warnings.bytes);
    fputs("  </testsuite>\n", stream);
    free(suite->contents.bytes);
    free(junit->warnings.bytes);

    junit->all.tests += suite->tests;
    junit->all.failures += suite->failures;
    junit->all.errors += suite->errors;
    junit->all.seconds += suite->seconds;
}

static bool put_document(void *context, FILE *stream)
{
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"weasels\"", stream);
    put_group(stream, context);
    fputs("</testsuites>\n", stream);
    return true;
}

bool junit_write(struct junit *junit, const char *path)
{
    buffer_close(&junit->all.contents);
    return file_replace_with(path, put_document, &junit->all);
}
