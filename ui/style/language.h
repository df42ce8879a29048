// The languages that the program has, and the one that all its text is in.
#pragma once

#include <QLocale>
#include <QStringList>
#include <QTranslator>

namespace neuronlab {

/// While it lives, the window's text and the core's alike come from one catalogue.
class Catalogue : private QTranslator {
public:
    /// Every text stands in this one context: see resources/translations/extract.cmake.
    static constexpr const char* context = "neuronlab";

    /// `texts` must outlive it. Widgets follow it only if there is an application already.
    Catalogue(const QTranslator& texts, const QString& language);
    ~Catalogue() override;

private:
    QString translate(const char* caller, const char* source, const char* comment,
                      int count) const override;
    bool isEmpty() const override { return texts_.isEmpty(); }

    const QTranslator& texts_;
};

/// Their codes, such as "es". English is the first.
QStringList languages();

/// As it calls itself: "Español".
QString nameOfLanguage(const QString& code);

/// The first that its user prefers, or else English.
QString languageFor(const QLocale& system = QLocale::system());

/// What was chosen in the menu. It is empty for the system's language.
QString chosenLanguage();
void rememberLanguage(const QString& code);

/// Call it while there is no widget and no worker, and again once there is an application. Numbers
/// are written as in the system's country if it speaks that language, and else as is usual for it.
void useLanguage(const QString& code, const QLocale& system = QLocale::system());

/// What the language in use was mostly written in before UTF-8. English gives no such hint.
QString usualEncoding();

/// For the letters that the theme's own fonts lack. A person's files may be in any language.
const QStringList& fontsOfLanguages();

} // namespace neuronlab
