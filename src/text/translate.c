/* translate.c - the message catalogue. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/translate.h"

#include "base/arith.h"
#include "base/memory.h"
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

/* GNU's gettext takes the language from LANGUAGE, but only under a locale other than C. */
static void ask_for(const char *languages) {
    if (languages)
        setenv("LANGUAGE", languages, 1);
    else
        unsetenv("LANGUAGE");
    translate_init();
}

bool translate_switch(int language) {
    static struct {
        bool is_replaced;
        char *languages;
    } users_own;
    if (language == TRANSLATE_AUTO) {
        if (users_own.is_replaced)
            ask_for(users_own.languages);
        return true;
    }
    const char *now = getenv("LANGUAGE"), *code = translate_codes[language];
    if (!users_own.is_replaced && now)
        users_own.languages = memory_copy_text(now, strlen(now));
    users_own.is_replaced = true;
    ask_for(code);
    /* musl has a locale for any code. */
    const char *const locales[] = {code, "en_US.UTF-8", "C.UTF-8"};
    for (int i = 0; i < COUNT_OF(locales) && strcmp(translate_language(), code) != 0; i++)
        setlocale(LC_MESSAGES, locales[i]);
    if (!can_show_language())
        setlocale(LC_MESSAGES, "C");
    return strcmp(translate_language(), code) == 0;
}

const char *translate(const char *text) {
    /* gettext answers the empty text with the catalogue's header. */
    return *text ? gettext(text) : text;
}

const char *translate_language(void) {
    /* TRANSLATORS: The code of your language. It picks the names of species and moves. */
    return _("en");
}
