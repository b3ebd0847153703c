/* translate.c - the message catalogue. */
#include "text/translate.h"

#include "text/display.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

const char *const translate_codes[TRANSLATE_CODE_COUNT] = {"auto", "de", "en", "es", "fr", "ja"};

/* One message of ours and one of the C library's stand for all. The library writes a question mark
 * for each character that the locale lacks. */
static bool can_show_language(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 ||
           (display_is_legible(_("cannot write to standard output: %s")) &&
            !strchr(strerror(ENOENT), '?'));
}

void translate_init(void) {
    /* Not LC_ALL: it loads ten more categories, and fails whole if one names a missing locale. */
    setlocale(LC_CTYPE, "");
    setlocale(LC_MESSAGES, "");
#ifdef ENABLE_NLS
    const char *folder = getenv("POKEROGUEC_LOCALEDIR");
    bindtextdomain(PACKAGE, folder && *folder ? folder : LOCALEDIR);
    bind_textdomain_codeset(PACKAGE, "UTF-8");
    textdomain(PACKAGE);
#endif
    if (!can_show_language())
        setlocale(LC_MESSAGES, "C");
}

const char *translate(const char *text) {
    /* gettext answers the empty text with the catalogue's header. */
    return *text ? gettext(text) : text;
}

const char *translate_language(void) {
    /* TRANSLATORS: The code of your language. It picks the names of species and moves. */
    return _("en");
}
