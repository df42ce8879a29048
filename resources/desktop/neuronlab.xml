<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-neuronlab">
    <comment>Neuron Lab experiment</comment>
    <sub-class-of type="application/json"/>
    <icon name="neuronlab"/>
    <glob pattern="*.neuronlab"/>
  </mime-type>
  <mime-type type="text/x-neuronlab-lesson">
    <comment>Neuron Lab lesson</comment>
    <sub-class-of type="text/markdown"/>
    <icon name="neuronlab"/>
    <glob pattern="*.lesson"/>
  </mime-type>
</mime-info>
