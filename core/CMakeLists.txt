neuronlab_library(base fmt::fmt)
neuronlab_library(data neuronlab_base)
