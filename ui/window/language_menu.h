// The menu in which a person chooses a language.
#pragma once

#include <QMenu>

namespace neuronlab {

class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget* window);

signals:
    /// It is remembered by then, and is not the one in use.
    void chosen(const QString& code);

private:
    void fill();
};

/// What a reader must know of the translation in use. It is empty for English.
QString translationNotice();

} // namespace neuronlab
