// A language without a Latin letter, so that any text that was not translated stands out.
#pragma once

#include <QSet>
#include <QTranslator>

class QWidget;

namespace neuronlab {

/// Translates just the texts that lupdate has found, letter by letter into Cyrillic.
class PseudoCatalogue : public QTranslator {
public:
    PseudoCatalogue();

    QString translate(const char* context, const char* source, const char* comment,
                      int count) const override;
    bool isEmpty() const override { return false; }

    /// As a text, or as one's plural.
    bool holds(const QString& text) const { return texts_.contains(text); }

private:
    QSet<QString> texts_;
    QSet<QString> keys_;
};

QStringList paintedTextsIn(QWidget& widget);

/// What the widget and all within it paint, and all that they hold for menus, tips and screen
/// readers.
QStringList textsIn(QWidget& widget);

} // namespace neuronlab
