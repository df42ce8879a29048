// Lets a person name the encoding of a file that is not UTF-8, and see what it makes of the text.
#pragma once

#include "ui/dialogs/dialog.h"

namespace neuronlab {

class ChoiceBox;

class EncodingDialog : public Dialog {
    Q_OBJECT

public:
    /// `sample` holds lines of the file, as bytes, among them one that could not be read.
    EncodingDialog(const QString& name, QByteArray sample, QWidget* parent);

    /// Empty until one is chosen.
    std::string encoding() const;

private:
    void showSample();

    QByteArray sample_;
    ChoiceBox* encodings_;
    QLabel* preview_ = nullptr;
    QLabel* outcome_ = nullptr;
    Button* use_ = nullptr;
};

} // namespace neuronlab
