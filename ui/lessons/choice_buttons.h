// A question's choices, each a button. Only a click or Enter picks one.
#pragma once

#include <QWidget>

namespace neuronlab {

class ChoiceButtons : public QWidget {
    Q_OBJECT

public:
    /// `question` is what a screen reader says with each choice.
    ChoiceButtons(const std::vector<std::string>& choices, const QString& question);

    void markWrong(std::size_t choice);

    /// Shows which is picked, and not whether it is right.
    void markPicked(std::size_t choice);

    /// Shows which is right, and takes no more.
    void finish(std::size_t right);

signals:
    void chosen(std::size_t choice);

private:
    class Option;

    std::vector<Option*> options_;
};

} // namespace neuronlab
