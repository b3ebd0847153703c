/* translate.c - the message catalogue. */
#include "text/translate.h"

#include <locale.h>
#include <stdlib.h>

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
}

const char *translate(const char *text) {
    /* gettext answers the empty text with the catalogue's header. */
    return *text ? gettext(text) : text;
}

const char *translate_language(void) {
    /* TRANSLATORS: The code of your language. It picks the names of species and moves. */
    return _("en");
}
