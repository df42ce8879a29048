<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>neuronlab</name>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Accuracy curves</source>
        <translation>Curvas de exactitud</translation>
    </message>
    <message>
        <source>The share of the rows that are right, over the epochs.</source>
        <translation>La proporción de filas acertadas a lo largo de las épocas.</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>época</translation>
    </message>
    <message>
        <source>% right</source>
        <translation>% de aciertos</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>referencia</translation>
    </message>
    <message>
        <source>training</source>
        <translation>entrenamiento</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Takes back the last edit.</source>
        <translation>Anula la última edición.</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Makes the edit again.</source>
        <translation>Vuelve a hacer la edición.</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Tema oscuro</translation>
    </message>
    <message>
        <source>Switches between light and dark.</source>
        <translation>Alterna entre claro y oscuro.</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Reducir el &amp;movimiento</translation>
    </message>
    <message>
        <source>No animations, and fast play is drawn once a second.</source>
        <translation>Sin animaciones; la ejecución rápida se dibuja una vez por segundo.</translation>
    </message>
    <message>
        <source>&amp;Keys and glossary</source>
        <translation>&amp;Teclas y glosario</translation>
    </message>
    <message>
        <source>Lists the keys, and explains the words.</source>
        <translation>Enumera las teclas y explica los términos.</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Acerca de</translation>
    </message>
    <message>
        <source>The version, the licence and the credits.</source>
        <translation>La versión, la licencia y los créditos.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Opens a table, such as a CSV file, or a saved experiment.</source>
        <translation>Abre una tabla, como un archivo CSV, o un experimento guardado.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Saves the experiment with its data, at this step.</source>
        <translation>Guarda el experimento con sus datos, en este paso.</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Saves it under another name.</source>
        <translation>Lo guarda con otro nombre.</translation>
    </message>
    <message>
        <source>&amp;Copy as a picture</source>
        <translation>&amp;Copiar como imagen</translation>
    </message>
    <message>
        <source>Copies the view under the mouse, or else the window.</source>
        <translation>Copia la vista que está bajo el ratón o, si no hay ninguna, la ventana.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Closes Neuron Lab.</source>
        <translation>Cierra Neuron Lab.</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Ninguno todavía</translation>
    </message>
    <message>
        <source>&amp;Paste cells or a link</source>
        <translation>&amp;Pegar celdas o un enlace</translation>
    </message>
    <message>
        <source>Opens cells that were copied from a spreadsheet, or a link.</source>
        <translation>Abre celdas copiadas de una hoja de cálculo, o un enlace.</translation>
    </message>
    <message>
        <source>&amp;Columns and classes…</source>
        <translation>&amp;Columnas y clases…</translation>
    </message>
    <message>
        <source>Shows how the data were read, and changes it.</source>
        <translation>Muestra cómo se han leído los datos y permite cambiarlo.</translation>
    </message>
    <message>
        <source>&amp;Draw your own</source>
        <translation>&amp;Dibujar tus datos</translation>
    </message>
    <message>
        <source>A sheet on which to click and spray points.</source>
        <translation>Una hoja en la que poner y esparcir puntos.</translation>
    </message>
    <message>
        <source>&amp;Type an exercise…</source>
        <translation>&amp;Escribir un ejercicio…</translation>
    </message>
    <message>
        <source>Takes a book&apos;s rows and weights, typed or pasted as matrices.</source>
        <translation>Toma las filas y los pesos de un libro, escritos o pegados como matrices.</translation>
    </message>
    <message>
        <source>&amp;Weights as matrices…</source>
        <translation>Pesos como &amp;matrices…</translation>
    </message>
    <message>
        <source>Shows each layer&apos;s weights as a matrix, to change or to paste over.</source>
        <translation>Muestra los pesos de cada capa como una matriz, para cambiarla o pegar otra.</translation>
    </message>
    <message>
        <source>Add a &amp;row</source>
        <translation>Añadir una &amp;fila</translation>
    </message>
    <message>
        <source>Adds a row like the one in the diagram, to change in the table.</source>
        <translation>Añade una fila como la del diagrama, para cambiarla en la tabla.</translation>
    </message>
    <message>
        <source>Add an &amp;input</source>
        <translation>Añadir una e&amp;ntrada</translation>
    </message>
    <message>
        <source>Adds a column.</source>
        <translation>Añade una columna.</translation>
    </message>
    <message>
        <source>Pr&amp;edict a row…</source>
        <translation>&amp;Predecir una fila…</translation>
    </message>
    <message>
        <source>Answers a row that you type.</source>
        <translation>Predice la salida de una fila que tú escribes.</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Ejecutar</translation>
    </message>
    <message>
        <source>Trains on by itself, or pauses.</source>
        <translation>Entrena de forma continua, o hace una pausa.</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Paso</translation>
    </message>
    <message>
        <source>Learns from one row, or one batch.</source>
        <translation>Aprende de una fila o de un lote.</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>Goes one step back.</source>
        <translation>Retrocede un paso.</translation>
    </message>
    <message>
        <source>Next p&amp;hase</source>
        <translation>&amp;Fase siguiente</translation>
    </message>
    <message>
        <source>Unfolds a step a little at a time: a phase, a layer, or a factor of the chain rule.</source>
        <translation>Despliega un paso poco a poco: una fase, una capa o un factor de la regla de la cadena.</translation>
    </message>
    <message>
        <source>Phase b&amp;ack</source>
        <translation>Fase an&amp;terior</translation>
    </message>
    <message>
        <source>Goes one phase back.</source>
        <translation>Retrocede una fase.</translation>
    </message>
    <message>
        <source>Finish the &amp;epoch</source>
        <translation>Terminar la épo&amp;ca</translation>
    </message>
    <message>
        <source>Trains until every row has had its turn.</source>
        <translation>Entrena hasta que todas las filas hayan tenido su turno.</translation>
    </message>
    <message>
        <source>Next &amp;mistake</source>
        <translation>Pró&amp;ximo fallo</translation>
    </message>
    <message>
        <source>Trains until the next row is a wrong one.</source>
        <translation>Entrena hasta que le toque a una fila que falla.</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Goes back to the starting weights, with the present settings.</source>
        <translation>Vuelve a los pesos iniciales, con los ajustes actuales.</translation>
    </message>
    <message>
        <source>&amp;New random start</source>
        <translation>&amp;Nuevo inicio al azar</translation>
    </message>
    <message>
        <source>Restarts from other small random weights.</source>
        <translation>Reinicia con otros pesos pequeños, elegidos al azar.</translation>
    </message>
    <message>
        <source>Start from &amp;zero</source>
        <translation>Empezar de cer&amp;o</translation>
    </message>
    <message>
        <source>Restarts with the weights at 0.</source>
        <translation>Reinicia con los pesos en 0.</translation>
    </message>
    <message>
        <source>&amp;Two-tone boundary</source>
        <translation>&amp;Frontera en dos tonos</translation>
    </message>
    <message>
        <source>Shades by the answer alone, not by how sure it is.</source>
        <translation>Sombrea solo según la respuesta, no según su seguridad.</translation>
    </message>
    <message>
        <source>&amp;Hide held-out rows</source>
        <translation>&amp;Ocultar las filas reservadas</translation>
    </message>
    <message>
        <source>Plots only the rows that are trained on.</source>
        <translation>Representa solo las filas con las que se entrena.</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>&amp;Menu</source>
        <translation>&amp;Menú</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>&amp;Datos</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecución</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>E&amp;nseñar</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Hand in…</source>
        <translation>E&amp;ntregar…</translation>
    </message>
    <message>
        <source>Saves your answers and your work on this lesson, for your lecturer.</source>
        <translation>Guarda tus respuestas y tu trabajo en esta lección, para tu docente.</translation>
    </message>
    <message>
        <source>Make an ass&amp;ignment…</source>
        <translation>&amp;Crear una tarea…</translation>
    </message>
    <message>
        <source>Homework with numbers of each student&apos;s own, which marks itself.</source>
        <translation>Una tarea con números propios para cada estudiante, que se califica sola.</translation>
    </message>
    <message>
        <source>&amp;Mark a folder…</source>
        <translation>Cal&amp;ificar una carpeta…</translation>
    </message>
    <message>
        <source>Marks the students&apos; hand-ins, for the gradebook.</source>
        <translation>Califica las entregas de los estudiantes, para el libro de calificaciones.</translation>
    </message>
    <message>
        <source>&amp;Experiment</source>
        <translation>&amp;Experimento</translation>
    </message>
    <message>
        <source>One run, with all its numbers.</source>
        <translation>Una ejecución, con todos sus números.</translation>
    </message>
    <message>
        <source>Compa&amp;re</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>Several rates, optimisers or networks, side by side.</source>
        <translation>Varias tasas, optimizadores o redes, lado a lado.</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>A course that checks your work.</source>
        <translation>Un curso que comprueba tu trabajo.</translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation>A&amp;brir una lección…</translation>
    </message>
    <message>
        <source>Opens a lesson that a teacher has handed out.</source>
        <translation>Abre una lección que haya repartido un docente.</translation>
    </message>
    <message>
        <source>Copy a lin&amp;k</source>
        <translation>Copiar un e&amp;nlace</translation>
    </message>
    <message>
        <source>Copies an address that opens this experiment, or this page of a lesson.</source>
        <translation>Copia una dirección que abre este experimento o esta página de una lección.</translation>
    </message>
    <message>
        <source>Reload the lesson</source>
        <translation>Recargar la lección</translation>
    </message>
    <message>
        <source>Reads the lesson&apos;s file again.</source>
        <translation>Vuelve a leer el archivo de la lección.</translation>
    </message>
    <message>
        <source>Open this page as an &amp;experiment</source>
        <translation>Abrir esta página como e&amp;xperimento</translation>
    </message>
    <message>
        <source>Takes the page as it stands to the Experiment tab, where everything can be changed.</source>
        <translation>Lleva la página, tal como está, a la pestaña Experimento, donde se puede cambiar todo.</translation>
    </message>
    <message>
        <source>&amp;Next page or scene</source>
        <translation>Página o escena &amp;siguiente</translation>
    </message>
    <message>
        <source>Turns to the next page or scene.</source>
        <translation>Pasa a la página o escena siguiente.</translation>
    </message>
    <message>
        <source>Pre&amp;vious page or scene</source>
        <translation>Página o escena ante&amp;rior</translation>
    </message>
    <message>
        <source>Turns back a page or a scene.</source>
        <translation>Vuelve a la página o escena anterior.</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>Fills the screen with a few views, in large type. Again, it plays or pauses.</source>
        <translation>Llena la pantalla con unas pocas vistas, en letra grande. Si se repite, ejecuta o pausa.</translation>
    </message>
    <message>
        <source>Present &amp;your experiment</source>
        <translation>Presentar &amp;tu experimento</translation>
    </message>
    <message>
        <source>Presents your own experiment, wherever you left the scenes.</source>
        <translation>Presenta tu propio experimento, sin importar dónde dejaste las escenas.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Ends presenting. So does Esc, pressed twice.</source>
        <translation>Termina la presentación. También se sale pulsando Esc dos veces.</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>While presenting, chooses the views.</source>
        <translation>Al presentar, elige las vistas.</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Vaciar la pantalla</translation>
    </message>
    <message>
        <source>While presenting, blanks the screen until a key.</source>
        <translation>Al presentar, deja la pantalla vacía hasta que se pulse una tecla.</translation>
    </message>
    <message>
        <source>&amp;Add this as a scene</source>
        <translation>&amp;Añadir esto como escena</translation>
    </message>
    <message>
        <source>Keeps what is on screen as a scene to present.</source>
        <translation>Guarda lo que hay en pantalla como escena para presentar.</translation>
    </message>
    <message>
        <source>&amp;Update the scene…</source>
        <translation>Actuali&amp;zar la escena…</translation>
    </message>
    <message>
        <source>Puts what is on screen in place of the scene that it came from.</source>
        <translation>Pone lo que hay en pantalla en lugar de la escena de la que procede.</translation>
    </message>
    <message>
        <source>&amp;Scenes…</source>
        <translation>&amp;Escenas…</translation>
    </message>
    <message>
        <source>Your lectures, with their scenes and notes.</source>
        <translation>Tus presentaciones, con sus escenas y notas.</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>While presenting, draws over the views.</source>
        <translation>Al presentar, dibuja sobre las vistas.</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>While presenting, dims all but a circle round the mouse.</source>
        <translation>Al presentar, oscurece todo salvo un círculo alrededor del ratón.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>While presenting, magnifies what is under the mouse.</source>
        <translation>Al presentar, amplía lo que está bajo el ratón.</translation>
    </message>
    <message>
        <source>Wipe the ink</source>
        <translation>Borrar los trazos</translation>
    </message>
    <message>
        <source>While presenting, clears what the pen has drawn.</source>
        <translation>Al presentar, borra lo dibujado con el lápiz.</translation>
    </message>
    <message>
        <source>Let the mouse edit</source>
        <translation>Editar con el ratón</translation>
    </message>
    <message>
        <source>While presenting, lets drags and the wheel change the model.</source>
        <translation>Al presentar, permite cambiar el modelo arrastrando o con la rueda.</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>Intercambiar las pantallas</translation>
    </message>
    <message>
        <source>While presenting, puts the notes on the other screen.</source>
        <translation>Al presentar, pone las notas en la otra pantalla.</translation>
    </message>
    <message>
        <source>Try inputs and rows</source>
        <translation>Probar entradas y filas</translation>
    </message>
    <message>
        <source>Change weights, thresholds and the line</source>
        <translation>Cambiar los pesos, los umbrales y la recta</translation>
    </message>
    <message>
        <source>Choose how the inputs are combined</source>
        <translation>Elegir cómo se combinan las entradas</translation>
    </message>
    <message>
        <source>Choose the output&apos;s activation</source>
        <translation>Elegir la activación de la salida</translation>
    </message>
    <message>
        <source>Change the hidden layers</source>
        <translation>Cambiar las capas ocultas</translation>
    </message>
    <message>
        <source>Choose the learning rule</source>
        <translation>Elegir la regla de aprendizaje</translation>
    </message>
    <message>
        <source>Change the learning rate</source>
        <translation>Cambiar la tasa de aprendizaje</translation>
    </message>
    <message>
        <source>Choose what happens exactly at the threshold</source>
        <translation>Elegir qué ocurre justo en el umbral</translation>
    </message>
    <message>
        <source>Choose whether training changes thresholds</source>
        <translation>Elegir si el entrenamiento cambia los umbrales</translation>
    </message>
    <message>
        <source>Switch between threshold and bias</source>
        <translation>Alternar entre umbral y sesgo</translation>
    </message>
    <message>
        <source>Change the batch size</source>
        <translation>Cambiar el tamaño del lote</translation>
    </message>
    <message>
        <source>Change the momentum</source>
        <translation>Cambiar el momento</translation>
    </message>
    <message>
        <source>Change the penalties on large weights</source>
        <translation>Cambiar las penalizaciones a los pesos grandes</translation>
    </message>
    <message>
        <source>Restart from random weights</source>
        <translation>Reiniciar con pesos al azar</translation>
    </message>
    <message>
        <source>Restart from weights of 0</source>
        <translation>Reiniciar con los pesos en 0</translation>
    </message>
    <message>
        <source>Train by steps and phases</source>
        <translation>Entrenar por pasos y fases</translation>
    </message>
    <message>
        <source>Train with Play</source>
        <translation>Entrenar con Ejecutar</translation>
    </message>
    <message>
        <source>Click rows into and out of the training set</source>
        <translation>Poner y quitar filas de entrenamiento con un clic</translation>
    </message>
    <message>
        <source>Open one of the 16 gates</source>
        <translation>Abrir una de las 16 puertas</translation>
    </message>
    <message>
        <source>Add, move and erase rows</source>
        <translation>Añadir, mover y borrar filas</translation>
    </message>
    <message>
        <source>Choose the optimiser</source>
        <translation>Elegir el optimizador</translation>
    </message>
    <message>
        <source>Choose how the rate changes over time</source>
        <translation>Elegir cómo cambia la tasa con el tiempo</translation>
    </message>
    <message>
        <source>Choose the hidden layers&apos; activation</source>
        <translation>Elegir la activación de las capas ocultas</translation>
    </message>
    <message>
        <source>Choose the loss</source>
        <translation>Elegir la pérdida</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>A &amp;page</source>
        <translation>Una &amp;página</translation>
    </message>
    <message>
        <source>Adds a page after this one, with the setup that is on screen.</source>
        <translation>Añade una página después de esta, con la configuración que hay en pantalla.</translation>
    </message>
    <message>
        <source>A &amp;goal to reach</source>
        <translation>Una &amp;meta que alcanzar</translation>
    </message>
    <message>
        <source>It is met when its conditions hold.</source>
        <translation>Se alcanza cuando se cumplen sus condiciones.</translation>
    </message>
    <message>
        <source>A question with &amp;choices</source>
        <translation>Una pregunta con &amp;opciones</translation>
    </message>
    <message>
        <source>The student picks one answer.</source>
        <translation>El estudiante elige una respuesta.</translation>
    </message>
    <message>
        <source>A &amp;number to work out</source>
        <translation>Un &amp;número que calcular</translation>
    </message>
    <message>
        <source>You state the answer.</source>
        <translation>Tú indicas la respuesta.</translation>
    </message>
    <message>
        <source>A question with &amp;fresh numbers</source>
        <translation>Una pregunta con números n&amp;uevos</translation>
    </message>
    <message>
        <source>Its numbers are drawn anew for each try.</source>
        <translation>Sus números se sortean de nuevo en cada intento.</translation>
    </message>
    <message>
        <source>A p&amp;rediction</source>
        <translation>Una p&amp;redicción</translation>
    </message>
    <message>
        <source>The answer comes from the real model.</source>
        <translation>La respuesta sale del modelo real.</translation>
    </message>
    <message>
        <source>A &amp;hint</source>
        <translation>Una p&amp;ista</translation>
    </message>
    <message>
        <source>Each press of Hint gives one more.</source>
        <translation>Cada pulsación de Pista da una más.</translation>
    </message>
    <message>
        <source>&amp;Views</source>
        <translation>&amp;Vistas</translation>
    </message>
    <message>
        <source>C&amp;ontrols</source>
        <translation>&amp;Controles</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Drawing %1</source>
        <translation>Dibujando %1</translation>
    </message>
    <message>
        <source>Cannot save %1</source>
        <translation>No se puede guardar %1</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>It plays from the start. The first steps come one by one, and the later ones in growing leaps.</source>
        <translation>Se reproduce desde el inicio. Los primeros pasos van de uno en uno, y los demás, a saltos cada vez mayores.</translation>
    </message>
    <message>
        <source>The whole race</source>
        <translation>Toda la carrera</translation>
    </message>
    <message>
        <source>The pictures on screen</source>
        <translation>Las imágenes en pantalla</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Qué se ve</translation>
    </message>
    <message>
        <source>Several views together, or one alone.</source>
        <translation>Varias vistas juntas o una sola.</translation>
    </message>
    <message>
        <source>Step %1, as shown</source>
        <translation>El paso %1, el actual</translation>
    </message>
    <message>
        <source>The end of the run</source>
        <translation>El final de la ejecución</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Where the animation ends, and begins again.</source>
        <translation>Dónde termina la animación y vuelve a empezar.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>How long it lasts, from %1 to %2 seconds. A second has up to ten pictures.</source>
        <translation>Cuánto dura, de %1 a %2 segundos. Cada segundo tiene hasta diez imágenes.</translation>
    </message>
    <message>
        <source>A looping GIF</source>
        <translation>Un GIF en bucle</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>Fotogramas PNG numerados</translation>
    </message>
    <message>
        <source>Saved as</source>
        <translation>Se guarda como</translation>
    </message>
    <message>
        <source>A GIF plays on a slide or a web page. Frames go into a new folder, for a video or for LaTeX.</source>
        <translation>Un GIF se reproduce en una diapositiva o en una página web. Los fotogramas van a una carpeta nueva, para un video o para LaTeX.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Asks where to save it, and draws it.</source>
        <translation>Pregunta dónde guardarla y la dibuja.</translation>
    </message>
    <message>
        <source>%1 race</source>
        <translation>%1 carrera</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 fotogramas</translation>
    </message>
    <message>
        <source>Save an animation</source>
        <translation>Guardar una animación</translation>
    </message>
    <message>
        <source>Animation (*.gif)</source>
        <translation>Animación (*.gif)</translation>
    </message>
    <message>
        <source>Choose where the frames go</source>
        <translation>Elige dónde guardar los fotogramas</translation>
    </message>
    <message>
        <source>There is no option %1. --help lists the options.</source>
        <translation>No existe la opción %1. --help enumera las opciones.</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 no lleva ningún valor.</translation>
    </message>
    <message>
        <source>%1 needs a value after it.</source>
        <translation>%1 necesita un valor detrás.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1” after the source “%2”. --help lists the commands and options; a list takes commas and no spaces.</source>
        <translation>Argumento inesperado «%1» tras el origen «%2». --help enumera los comandos y las opciones; las listas van con comas y sin espacios.</translation>
    </message>
    <message>
        <source>Lines of arithmetic</source>
        <translation>Líneas de cálculo</translation>
    </message>
    <message>
        <source>↑ ↓ scroll</source>
        <translation>↑ ↓ desplazar</translation>
    </message>
    <message>
        <source>%1 (class %2)</source>
        <translation>%1 (clase %2)</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Próximo paso</translation>
    </message>
    <message>
        <source>Stop trying inputs, and show the next step again.</source>
        <translation>Deja de probar entradas y vuelve a mostrar el próximo paso.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copies this arithmetic as text.</source>
        <translation>Copia estos cálculos como texto.</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Cálculos</translation>
    </message>
    <message>
        <source>Copied the arithmetic as text.</source>
        <translation>Se han copiado los cálculos como texto.</translation>
    </message>
    <message>
        <source>The coming step, worked out.</source>
        <translation>El próximo paso, con sus cálculos.</translation>
    </message>
    <message>
        <source>Trying %1</source>
        <translation>Probando: %1</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>Próximo paso: %1</translation>
    </message>
    <message>
        <source>How it answers %1</source>
        <translation>Cómo responde: %1</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>Writing the assignment</source>
        <translation>Escribiendo la tarea</translation>
    </message>
    <message>
        <source>Cannot save the assignment</source>
        <translation>No se puede guardar la tarea</translation>
    </message>
    <message>
        <source>The assignment is ready</source>
        <translation>La tarea está lista</translation>
    </message>
    <message>
        <source>Choose a folder for the assignment</source>
        <translation>Elige una carpeta para la tarea</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>“%1” is there already. If it has been handed out, you need its copy for marking, which would be lost.</source>
        <translation>«%1» ya existe. Si ya la has repartido, necesitas su copia para calificar, que se perdería.</translation>
    </message>
    <message>
        <source>Make an assignment</source>
        <translation>Crear una tarea</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>None is chosen.</source>
        <translation>Sin elegir.</translation>
    </message>
    <message>
        <source>You get a copy for the students, which has no key, and one to mark with. Each student&apos;s numbers are drawn from their id.</source>
        <translation>Obtienes una copia para los estudiantes, sin solucionario, y otra para calificar. Los números de cada estudiante se sortean a partir de su identificador.</translation>
    </message>
    <message>
        <source>What it asks</source>
        <translation>Qué se pide</translation>
    </message>
    <message>
        <source>A ready-made assignment, or a lesson that you have written.</source>
        <translation>Una tarea ya preparada o una lección escrita por ti.</translation>
    </message>
    <message>
        <source>A lesson of your own</source>
        <translation>Una lección tuya</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>It names the files too.</source>
        <translation>También da nombre a los archivos.</translation>
    </message>
    <message>
        <source>Choose a lesson…</source>
        <translation>Elegir lección…</translation>
    </message>
    <message>
        <source>Your lesson, with its key.</source>
        <translation>Tu lección, con su solucionario.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save beside the list</source>
        <translation>Guardar junto a la lista</translation>
    </message>
    <message>
        <source>Checks the assignment, and saves it in the class list&apos;s folder.</source>
        <translation>Comprueba la tarea y la guarda en la carpeta de la lista de clase.</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Elegir carpeta…</translation>
    </message>
    <message>
        <source>Checks the assignment, and asks where to save it.</source>
        <translation>Comprueba la tarea y pregunta dónde guardarla.</translation>
    </message>
    <message>
        <source>Each goal is worth 1 point, unless a line such as “points: 2” follows it.</source>
        <translation>Cada meta vale 1 punto, salvo que la siga una línea como «points: 2».</translation>
    </message>
    <message>
        <source>One whole step, forward and back, in your notation. The network has the layers of yours, if that is small enough to work by hand, and is otherwise 2-2-1.</source>
        <translation>Un paso completo, hacia delante y hacia atrás, con tu notación. La red tiene las capas de la tuya, si es lo bastante pequeña para calcularla a mano; si no, es 2-2-1.</translation>
    </message>
    <message>
        <source>The sum and the output for four rows, in your notation. Then the student finds weights that get every row right.</source>
        <translation>La suma y la salida de cuatro filas, con tu notación. Después, el estudiante busca pesos que acierten todas las filas.</translation>
    </message>
    <message>
        <source>Which lesson?</source>
        <translation>¿Qué lección?</translation>
    </message>
    <message>
        <source>Choose the lesson&apos;s file first.</source>
        <translation>Elige primero el archivo de la lección.</translation>
    </message>
    <message>
        <source>Checking the assignment</source>
        <translation>Comprobando la tarea</translation>
    </message>
    <message>
        <source>Cannot make the assignment</source>
        <translation>No se puede crear la tarea</translation>
    </message>
    <message>
        <source>The files are in %1.</source>
        <translation>Los archivos están en %1.</translation>
    </message>
    <message>
        <source>Give the students “%1”.</source>
        <translation>Da «%1» a los estudiantes.</translation>
    </message>
    <message>
        <source>Keep “%1”, which has the key, and the class list beside it.</source>
        <translation>Guarda para ti «%1», que tiene el solucionario, y deja la lista del grupo en su misma carpeta.</translation>
    </message>
    <message>
        <source>Keep “%1”, which has the key.</source>
        <translation>Quédate con «%1», que tiene el solucionario.</translation>
    </message>
    <message>
        <source>A setting was changed after this run began. Press Restart, and then Play.</source>
        <translation>Has cambiado un ajuste con la ejecución ya empezada. Pulsa Reiniciar y luego Ejecutar.</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>No es esa.</translation>
    </message>
    <message>
        <source>Not that number. If it builds on the answer above, that may be why.</source>
        <translation>No es ese número. Si se basa en la respuesta anterior, puede que sea por eso.</translation>
    </message>
    <message>
        <source>There is not enough memory for this sweep.</source>
        <translation>No hay memoria suficiente para este barrido.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>fires</source>
        <translation>dispara</translation>
    </message>
    <message>
        <source>rests</source>
        <translation>reposa</translation>
    </message>
    <message>
        <source>Biological neuron</source>
        <translation>Neurona biológica</translation>
    </message>
    <message>
        <source>Biological</source>
        <translation>Biológica</translation>
    </message>
    <message>
        <source>The nerve cell that it is a model of.</source>
        <translation>La célula nerviosa que le sirve de modelo.</translation>
    </message>
    <message>
        <source>The cell fires.</source>
        <translation>La célula dispara.</translation>
    </message>
    <message>
        <source>The cell rests.</source>
        <translation>La célula reposa.</translation>
    </message>
    <message>
        <source>Point at a part to find its counterpart. Click an input to flip it.</source>
        <translation>Señala una parte para ver su equivalente. Haz clic en una entrada para invertirla.</translation>
    </message>
    <message>
        <source>Point at a part to find its counterpart.</source>
        <translation>Señala una parte para ver su equivalente.</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>peso %1</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>entrada %1</translation>
    </message>
    <message>
        <source>How much %1 counts.</source>
        <translation>Cuánto cuenta %1.</translation>
    </message>
    <message>
        <source>Click or press Enter to flip it. The data stay as they are.</source>
        <translation>Haz clic o pulsa Intro para invertirla. Los datos no cambian.</translation>
    </message>
    <message>
        <source>One of the numbers that the neuron is given.</source>
        <translation>Uno de los números que recibe la neurona.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Type it, then press Enter.</source>
        <translation>Escribe el valor y pulsa Intro.</translation>
    </message>
    <message>
        <source>Dendrites</source>
        <translation>Dendritas</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Dendrites collect signals from other cells, as the inputs do.</source>
        <translation>Las dendritas recogen señales de otras células, como las entradas.</translation>
    </message>
    <message>
        <source>Synapses</source>
        <translation>Sinapsis</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>Like a weight, a synapse excites (+) or inhibits (−), much or little.</source>
        <translation>Como un peso, una sinapsis excita (+) o inhibe (−), mucho o poco.</translation>
    </message>
    <message>
        <source>Soma</source>
        <translation>Soma</translation>
    </message>
    <message>
        <source>Sum and bias</source>
        <translation>Suma y sesgo</translation>
    </message>
    <message>
        <source>Sum and threshold</source>
        <translation>Suma y umbral</translation>
    </message>
    <message>
        <source>The soma sums its signals, and fires at the dashed threshold.</source>
        <translation>El soma suma sus señales y dispara al llegar al umbral (a trazos).</translation>
    </message>
    <message>
        <source>Axon</source>
        <translation>Axón</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>The axon carries the answer to other cells, as the output does.</source>
        <translation>El axón lleva la respuesta a otras células, como la salida.</translation>
    </message>
    <message>
        <source>Blank screen</source>
        <translation>Pantalla vacía</translation>
    </message>
    <message>
        <source>pocket</source>
        <translation>bolsillo</translation>
    </message>
    <message>
        <source>after this step</source>
        <translation>tras este paso</translation>
    </message>
    <message>
        <source>this one works</source>
        <translation>esta funciona</translation>
    </message>
    <message>
        <source>in both</source>
        <translation>en ambas</translation>
    </message>
    <message>
        <source>tried</source>
        <translation>a prueba</translation>
    </message>
    <message>
        <source>next row</source>
        <translation>próxima fila</translation>
    </message>
    <message>
        <source>Decision boundary</source>
        <translation>Frontera de decisión</translation>
    </message>
    <message>
        <source>Input plotted across</source>
        <translation>Entrada en horizontal</translation>
    </message>
    <message>
        <source>The input along the bottom of the plot.</source>
        <translation>La entrada del eje horizontal del gráfico.</translation>
    </message>
    <message>
        <source>Input plotted up</source>
        <translation>Entrada en vertical</translation>
    </message>
    <message>
        <source>The input up the side of the plot.</source>
        <translation>La entrada del eje vertical del gráfico.</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Corte</translation>
    </message>
    <message>
        <source>A flat plot has room for two inputs, so the others are held still or, along the rows, follow their trend with these two. A row that lies off this slice can seem to be on the wrong side: the rings mark the real mistakes.</source>
        <translation>En un gráfico plano caben dos entradas, así que las demás se mantienen fijas o, en el corte por las filas, siguen su tendencia respecto a estas dos. Una fila que queda fuera del corte puede parecer mal situada: los anillos marcan los fallos reales.</translation>
    </message>
    <message>
        <source>Slice at the means</source>
        <translation>Corte en las medias</translation>
    </message>
    <message>
        <source>Slice at this row</source>
        <translation>Corte en esta fila</translation>
    </message>
    <message>
        <source>Slice along the rows</source>
        <translation>Corte por las filas</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>What the mouse does in the plot. Click to add one point, or drag to spray. Training goes on.</source>
        <translation>Qué hace el ratón en el gráfico. Haz clic para añadir un punto, o arrastra para esparcir varios. El entrenamiento continúa.</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Frontera</translation>
    </message>
    <message>
        <source>The answer for every input, among the rows.</source>
        <translation>La respuesta a cada entrada, junto con las filas.</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Puntero</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>Añadir puntos</translation>
    </message>
    <message>
        <source>Move points</source>
        <translation>Mover puntos</translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation>Borrar puntos</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>class number</source>
        <translation>número de clase</translation>
    </message>
    <message>
        <source>output y</source>
        <translation>salida y</translation>
    </message>
    <message>
        <source>rings mark the real errors</source>
        <translation>anillos: fallos reales</translation>
    </message>
    <message numerus="yes">
        <source>of the other input</source>
        <comment>of the other %n inputs</comment>
        <translation>
            <numerusform>de la otra entrada</numerusform>
            <numerusform>de las otras %n entradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden until you have given y.</source>
        <translation>Oculto hasta que des la salida.</translation>
    </message>
    <message>
        <source>Shaded by the output of %1</source>
        <translation>Sombreado según la salida de %1</translation>
    </message>
    <message>
        <source>The fit is out of view.</source>
        <translation>El ajuste queda fuera de la vista.</translation>
    </message>
    <message>
        <source>One class fills the view.</source>
        <translation>Una clase llena la vista.</translation>
    </message>
    <message>
        <source>The line is out of view.</source>
        <translation>La recta no está a la vista.</translation>
    </message>
    <message>
        <source>Drag here to fetch it.</source>
        <translation>Arrastra para traerla.</translation>
    </message>
    <message>
        <source>Both plotted weights are 0, so this slice has no line.</source>
        <translation>Los dos pesos representados son 0, así que este corte no tiene recta.</translation>
    </message>
    <message>
        <source>Every weight is 0, so there is no line yet.</source>
        <translation>Todos los pesos son 0, así que aún no hay recta.</translation>
    </message>
    <message>
        <source>Drag to draw one.</source>
        <translation>Arrastra para trazar una.</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>ajuste</translation>
    </message>
    <message>
        <source>true f(x)</source>
        <translation>f(x) real</translation>
    </message>
    <message>
        <source>each neuron&apos;s share</source>
        <translation>aporte de cada neurona</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n row is drawn</source>
        <comment>%1 of %n rows are drawn</comment>
        <translation>
            <numerusform>Se dibuja %1 de %n fila</numerusform>
            <numerusform>Se dibujan %1 de %n filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag the line</source>
        <translation>Arrastrar la recta</translation>
    </message>
    <message>
        <source>Cannot open %1</source>
        <translation>No se puede abrir %1</translation>
    </message>
    <message>
        <source>It is too large for a browser, where a table can have up to %1 MB and an experiment up to %2 MB. The desktop program takes more.</source>
        <translation>Es demasiado grande para un navegador, donde una tabla puede ocupar hasta %1 MB y un experimento, hasta %2 MB. El programa de escritorio admite más.</translation>
    </message>
    <message>
        <source>The web site has no such file beside this page.</source>
        <translation>El sitio web no tiene ese archivo junto a esta página.</translation>
    </message>
    <message>
        <source>The web site did not give it, and this browser has no copy. Check the connection.</source>
        <translation>El sitio web no lo ha enviado y este navegador no tiene copia. Comprueba la conexión.</translation>
    </message>
    <message>
        <source>The browser could not read it. It may be a folder, or have been moved.</source>
        <translation>El navegador no ha podido leerlo. Puede que sea una carpeta o que se haya movido.</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nombre del archivo</translation>
    </message>
    <message>
        <source>The ending is added.</source>
        <translation>La extensión se añade sola.</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>Tipo de archivo</translation>
    </message>
    <message>
        <source>It decides the ending.</source>
        <translation>Determina la extensión.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Hands the file to your browser.</source>
        <translation>Pasa el archivo a tu navegador.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>%1 (among your downloads)</source>
        <translation>%1 (entre tus descargas)</translation>
    </message>
    <message>
        <source>Sent %1 to your browser&apos;s downloads.</source>
        <translation>Se ha enviado %1 a las descargas de tu navegador.</translation>
    </message>
    <message>
        <source>the pasted cells</source>
        <translation>las celdas pegadas</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>No se puede pegar</translation>
    </message>
    <message>
        <source>The browser does not let this page read the clipboard. Press Ctrl+V instead.</source>
        <translation>El navegador no deja que esta página lea el portapapeles. Pulsa Ctrl+V.</translation>
    </message>
    <message>
        <source>Nothing was copied</source>
        <translation>No se ha copiado nada</translation>
    </message>
    <message>
        <source>The browser did not let this page write to the clipboard. Try again, or allow it in the settings for this site.</source>
        <translation>El navegador no ha dejado que esta página escriba en el portapapeles. Inténtalo de nuevo o permítelo en la configuración de este sitio.</translation>
    </message>
    <message>
        <source>The browser has no more room for this site.</source>
        <translation>El navegador no tiene más espacio para este sitio.</translation>
    </message>
    <message>
        <source>The browser&apos;s storage for this site cannot be used.</source>
        <translation>No se puede usar el almacenamiento del navegador para este sitio.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>a noun</comment>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualización</translation>
    </message>
    <message>
        <source>Only gradient descent follows slopes.</source>
        <translation>Solo el descenso de gradiente sigue pendientes.</translation>
    </message>
    <message>
        <source>These inputs have no target, and so no loss.</source>
        <translation>Estas entradas no tienen objetivo ni, por tanto, pérdida.</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>Regla de la cadena</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>Shows every factor at once. Phase brings them one at a time.</source>
        <translation>Muestra todos los factores a la vez. Fase los presenta de uno en uno.</translation>
    </message>
    <message>
        <source>Weight followed</source>
        <translation>Peso que se sigue</translation>
    </message>
    <message>
        <source>Which weight or threshold this is about. A click in the diagram picks one too.</source>
        <translation>De qué peso o umbral se trata. También se elige con un clic en el diagrama.</translation>
    </message>
    <message>
        <source>Follows one weight to the loss, a factor at a time.</source>
        <translation>Sigue un peso hasta la pérdida, factor a factor.</translation>
    </message>
    <message>
        <source>How %1 changes the loss on row %2</source>
        <translation>Cómo influye %1 en la pérdida de la fila %2</translation>
    </message>
    <message>
        <source>Picks this answer.</source>
        <translation>Elige esta respuesta.</translation>
    </message>
    <message>
        <source>This is right.</source>
        <translation>Es correcta.</translation>
    </message>
    <message>
        <source>This is wrong.</source>
        <translation>Es incorrecta.</translation>
    </message>
    <message>
        <source>This is your answer.</source>
        <translation>Es tu respuesta.</translation>
    </message>
    <message>
        <source>Whose results</source>
        <translation>Resultados de quién</translation>
    </message>
    <message>
        <source>The whole class, or one student&apos;s feedback.</source>
        <translation>Todo el grupo, o los comentarios para un estudiante.</translation>
    </message>
    <message>
        <source>The whole class</source>
        <translation>Todo el grupo</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>You can mark the folder again at any time.</source>
        <translation>Puedes volver a calificar la carpeta cuando quieras.</translation>
    </message>
    <message>
        <source>Save the marks…</source>
        <translation>Guardar calificaciones…</translation>
    </message>
    <message>
        <source>A table for the gradebook, and beside it each student&apos;s feedback and this view.</source>
        <translation>Una tabla para el libro de calificaciones y, junto a ella, los comentarios para cada estudiante y esta vista.</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>Guardar las calificaciones</translation>
    </message>
    <message>
        <source>%1 marks</source>
        <translation>%1 calificaciones</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saving the marks</source>
        <translation>Guardando las calificaciones</translation>
    </message>
    <message>
        <source>Cannot save the marks</source>
        <translation>No se pueden guardar las calificaciones</translation>
    </message>
    <message>
        <source>The marks are in %1, and each student&apos;s feedback in %2.</source>
        <translation>Las calificaciones están en %1, y los comentarios para cada estudiante, en %2.</translation>
    </message>
    <message>
        <source>Esc plays or pauses, as on a clicker. A second Esc leaves.</source>
        <translation>Esc ejecuta o pausa, como en un control remoto. Un segundo Esc sale.</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Elige una columna</translation>
    </message>
    <message>
        <source>Are filled</source>
        <translation>Se rellenan</translation>
    </message>
    <message>
        <source>Drop their row</source>
        <translation>Descartan su fila</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Las celdas vacías</translation>
    </message>
    <message>
        <source>An empty input is filled with the mean of the training rows, or its row is left out.</source>
        <translation>Una entrada vacía se rellena con la media de las filas de entrenamiento, o bien se omite su fila.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>The column that is to be learned.</source>
        <translation>La columna que se quiere aprender.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Whether its values are classes or amounts.</source>
        <translation>Si sus valores son clases o cantidades.</translation>
    </message>
    <message>
        <source>Fires for</source>
        <translation>Dispara con</translation>
    </message>
    <message>
        <source>Of two classes, the one for which the output should fire.</source>
        <translation>De dos clases, aquella con la que debe disparar la salida.</translation>
    </message>
    <message>
        <source>The columns that it learns from.</source>
        <translation>Las columnas de las que aprende.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>The classes to keep. One neuron is enough for two.</source>
        <translation>Las clases que se conservan. Para dos basta una neurona.</translation>
    </message>
    <message>
        <source>Further targets</source>
        <translation>Más objetivos</translation>
    </message>
    <message>
        <source>Other numbers to fit at the same time.</source>
        <translation>Otros números que ajustar a la vez.</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Usar estos datos</translation>
    </message>
    <message>
        <source>Starts a run on these data.</source>
        <translation>Inicia una ejecución con estos datos.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>The sheet of the workbook that holds the table.</source>
        <translation>La hoja del libro que contiene la tabla.</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>Comas</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>Puntos y comas</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabuladores</translation>
    </message>
    <message>
        <source>Bars |</source>
        <translation>Barras |</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Espacios</translation>
    </message>
    <message>
        <source>Cells are parted by</source>
        <translation>Celdas separadas por</translation>
    </message>
    <message>
        <source>What stands between two cells of a line.</source>
        <translation>Lo que hay entre dos celdas de una línea.</translation>
    </message>
    <message>
        <source>Holds data</source>
        <translation>Contiene datos</translation>
    </message>
    <message>
        <source>Names the columns</source>
        <translation>Nombra las columnas</translation>
    </message>
    <message>
        <source>The first line</source>
        <translation>La primera línea</translation>
    </message>
    <message>
        <source>Whether the table has a header.</source>
        <translation>Si la tabla tiene encabezado.</translation>
    </message>
    <message>
        <source>Reading it again</source>
        <translation>Leyendo de nuevo</translation>
    </message>
    <message>
        <source>It cannot be read that way</source>
        <translation>No se puede leer así</translation>
    </message>
    <message>
        <source>The last columns seem to stand for one class each, so they are joined into a new column as the target. Check that this is what you mean.</source>
        <translation>Las últimas columnas parecen representar una clase cada una, así que se han unido en una columna nueva como objetivo. Comprueba que es lo que quieres.</translation>
    </message>
    <message>
        <source>More than one column could be the target. Check the one that is chosen.</source>
        <translation>Hay más de una columna que podría ser el objetivo. Comprueba la elegida.</translation>
    </message>
    <message>
        <source>Tick at least two classes.</source>
        <translation>Marca al menos dos clases.</translation>
    </message>
    <message>
        <source>Tick at least one input.</source>
        <translation>Marca al menos una entrada.</translation>
    </message>
    <message>
        <source>%1 with %2.</source>
        <translation>%1 con %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n row</source>
        <comment>%n rows</comment>
        <translation>
            <numerusform>%n fila</numerusform>
            <numerusform>%n filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input</source>
        <comment>%n inputs</comment>
        <translation>
            <numerusform>%n entrada</numerusform>
            <numerusform>%n entradas</numerusform>
        </translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>sin %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Find a rate</source>
        <translation>Buscar tasa</translation>
    </message>
    <message>
        <source>Makes one short run with a rising rate, and suggests a rate from its loss.</source>
        <translation>Hace una ejecución corta con una tasa creciente y sugiere una tasa según su pérdida.</translation>
    </message>
    <message>
        <source>Edit lanes…</source>
        <translation>Editar carriles…</translation>
    </message>
    <message>
        <source>Changes any setting of any lane.</source>
        <translation>Cambia cualquier ajuste de cualquier carril.</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Confusión</translation>
    </message>
    <message>
        <source>‹ Matrix</source>
        <translation>‹ Matriz</translation>
    </message>
    <message>
        <source>Goes back to the confusion matrix.</source>
        <translation>Vuelve a la matriz de confusión.</translation>
    </message>
    <message>
        <source>Cells of the matrix</source>
        <translation>Celdas de la matriz</translation>
    </message>
    <message>
        <source>Arrows pick a cell; Enter lists its rows</source>
        <translation>Las flechas eligen una celda; Intro muestra sus filas</translation>
    </message>
    <message>
        <source>Which classes are taken for which.</source>
        <translation>Qué clases se confunden con cuáles.</translation>
    </message>
    <message>
        <source>Row %1:  %2</source>
        <translation>Fila %1:  %2</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validación</translation>
    </message>
    <message>
        <source>Confusion on the held-out rows</source>
        <translation>Confusión en las filas reservadas</translation>
    </message>
    <message>
        <source>Confusion on the training rows</source>
        <translation>Confusión en el entrenamiento</translation>
    </message>
    <message>
        <source>Confusion on the validation rows</source>
        <translation>Confusión en la validación</translation>
    </message>
    <message>
        <source>Confusion in the final test</source>
        <translation>Confusión en la prueba final</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>sensibilidad</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>precisión</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>respuesta</translation>
    </message>
    <message>
        <source>true class</source>
        <translation>clase real</translation>
    </message>
    <message>
        <source>“%1” answered as “%2”: %3</source>
        <translation>«%1» clasificada como «%2»: %3</translation>
    </message>
    <message>
        <source>Opens the first page that is not solved.</source>
        <translation>Abre la primera página sin resolver.</translation>
    </message>
    <message>
        <source>Forget my progress…</source>
        <translation>Borrar mi progreso…</translation>
    </message>
    <message>
        <source>Marks every page as not solved.</source>
        <translation>Marca todas las páginas como no resueltas.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>From one nerve cell to a network that reads your handwriting</source>
        <translation>De una célula nerviosa a una red que lee tu letra</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>Abrir un archivo de lección…</translation>
    </message>
    <message>
        <source>Start a lesson from my experiment…</source>
        <translation>Crear una lección con mi experimento…</translation>
    </message>
    <message>
        <source>Your lessons</source>
        <translation>Tus lecciones</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>El curso</translation>
    </message>
    <message>
        <source>Unsaved text</source>
        <translation>Texto sin guardar</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>No se puede abrir</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Opens its text beside its pages.</source>
        <translation>Abre su texto junto a sus páginas.</translation>
    </message>
    <message>
        <source>Take %1 off the list</source>
        <translation>Quitar %1 de la lista</translation>
    </message>
    <message>
        <source>Takes it off this list. Its file and your progress stay.</source>
        <translation>La quita de esta lista. Su archivo y tu progreso se conservan.</translation>
    </message>
    <message>
        <source>School algebra is all you need. Your own experiment waits for you, as you left it.</source>
        <translation>Solo necesitas el álgebra de secundaria. Tu experimento te espera tal como lo dejaste.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n lesson complete.</source>
        <comment>%1 of %n lessons complete.</comment>
        <translation>
            <numerusform>Has completado %1 de %n lección.</numerusform>
            <numerusform>Has completado %1 de %n lecciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Go on with lesson %1</source>
        <translation>Seguir con la lección %1</translation>
    </message>
    <message>
        <source>Forget your progress?</source>
        <translation>¿Borrar tu progreso?</translation>
    </message>
    <message>
        <source>Every page of every lesson will count as not solved, and first tries are forgotten.</source>
        <translation>Todas las páginas de todas las lecciones contarán como no resueltas, y se olvidarán los primeros intentos.</translation>
    </message>
    <message>
        <source>Forget it</source>
        <translation>Borrarlo</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>No se puede deshacer.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Leaves everything as it was.</source>
        <translation>Lo deja todo como estaba.</translation>
    </message>
    <message>
        <source>Values on the curves</source>
        <translation>Valores de las curvas</translation>
    </message>
    <message>
        <source>← → read; ↑ ↓ jump</source>
        <translation>← → leer; ↑ ↓ saltar</translation>
    </message>
    <message>
        <source>too large to plot</source>
        <translation>fuera de escala</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>The rows that the neuron learns from.</source>
        <translation>Las filas de las que aprende la neurona.</translation>
    </message>
    <message>
        <source>Type an exercise…</source>
        <translation>Escribir un ejercicio…</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <translation>Dibujar tus datos</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>scaled to 1</source>
        <translation>escaladas a 1</translation>
    </message>
    <message>
        <source>separable</source>
        <translation>separable</translation>
    </message>
    <message>
        <source>not separable</source>
        <translation>no separable</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>How many rows are generated.</source>
        <translation>Cuántas filas se generan.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>How far the points stray from their pattern, from 0 to 1.</source>
        <translation>Cuánto se apartan los puntos de su patrón, de 0 a 1.</translation>
    </message>
    <message>
        <source>Columns and classes…</source>
        <translation>Columnas y clases…</translation>
    </message>
    <message>
        <source>Choose the target, the classes and the inputs.</source>
        <translation>Elige el objetivo, las clases y las entradas.</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>Entrenando…</translation>
    </message>
    <message>
        <source>Sending every row through the model…</source>
        <translation>Pasando todas las filas por el modelo…</translation>
    </message>
    <message>
        <source>Preparing the rows…</source>
        <translation>Preparando las filas…</translation>
    </message>
    <message>
        <source>Stopped. The views are not up to date.</source>
        <translation>Detenido. Las vistas no están al día.</translation>
    </message>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>No hay memoria suficiente para eso.</translation>
    </message>
    <message>
        <source>Your work is kept. You can save it, change it or undo.</source>
        <translation>Tu trabajo se conserva. Puedes guardarlo, cambiarlo o deshacer.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stops this. Your work is kept.</source>
        <translation>Detiene esto. Tu trabajo se conserva.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Brings the views up to date.</source>
        <translation>Pone las vistas al día.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Up and Down scroll.</source>
        <translation>Arriba y Abajo desplazan el texto.</translation>
    </message>
    <message>
        <source>%1[*] – Neuron Lab</source>
        <translation>%1[*] – Neuron Lab</translation>
    </message>
    <message>
        <source>Save the experiment</source>
        <translation>Guardar el experimento</translation>
    </message>
    <message>
        <source>Experiment (*%1)</source>
        <translation>Experimento (*%1)</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Guardando %1</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1” since it was opened or saved here. Replacing it would lose those changes.</source>
        <translation>Otra ventana u otro programa ha cambiado «%1» desde que se abrió o se guardó aquí. Si lo reemplazas, esos cambios se perderán.</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Abriendo %1</translation>
    </message>
    <message>
        <source>Save your work?</source>
        <translation>¿Guardar tu trabajo?</translation>
    </message>
    <message>
        <source>“%1” has changes that are in no file.</source>
        <translation>«%1» tiene cambios que no están en ningún archivo.</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>Gives the changes up.</source>
        <translation>Descarta los cambios.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Saves the experiment, and then goes on.</source>
        <translation>Guarda el experimento y continúa.</translation>
    </message>
    <message>
        <source>Unsaved work is not being kept</source>
        <translation>No se está conservando el trabajo sin guardar</translation>
    </message>
    <message>
        <source>Save it yourself, to be safe from a crash.</source>
        <translation>Guárdalo tú, por si el programa se cierra de golpe.</translation>
    </message>
    <message>
        <source>It is on “%1”, at step %2.</source>
        <translation>Usa «%1» y va por el paso %2.</translation>
    </message>
    <message>
        <source>Restore your work?</source>
        <translation>¿Restaurar tu trabajo?</translation>
    </message>
    <message>
        <source>Neuron Lab ended without saving an experiment. It was kept as it stood at %1.</source>
        <translation>Neuron Lab se cerró sin guardar un experimento. Se ha conservado tal como estaba el %1.</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Deletes that work for good.</source>
        <translation>Elimina ese trabajo para siempre.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Asks again at the next start.</source>
        <translation>Vuelve a preguntar en el próximo inicio.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Opens that work.</source>
        <translation>Abre ese trabajo.</translation>
    </message>
    <message>
        <source>These columns are inputs and targets at once, so their rows can only be erased here. Change them in the file.</source>
        <translation>Estas columnas son a la vez entradas y objetivos, así que aquí sus filas solo se pueden borrar. Cámbialas en el archivo.</translation>
    </message>
    <message>
        <source>The edit&apos;s rows and values do not match.</source>
        <translation>Las filas y los valores de la edición no se corresponden.</translation>
    </message>
    <message>
        <source>These data have no such row.</source>
        <translation>Estos datos no tienen esa fila.</translation>
    </message>
    <message>
        <source>The table cannot hold any more rows.</source>
        <translation>En la tabla no caben más filas.</translation>
    </message>
    <message>
        <source>At least one row must be left to train on.</source>
        <translation>Debe quedar al menos una fila para entrenar.</translation>
    </message>
    <message>
        <source>This row lies too far from the others to be scaled as they are.</source>
        <translation>Esta fila está demasiado lejos de las demás para escalarla como a ellas.</translation>
    </message>
    <message>
        <source>How is this file written?</source>
        <translation>¿Cómo está escrito este archivo?</translation>
    </message>
    <message>
        <source>“%1” is not UTF-8 text. Choose the encoding that makes its letters come out right.</source>
        <translation>«%1» no es texto UTF-8. Elige la codificación con la que sus letras se vean bien.</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europeo occidental</translation>
    </message>
    <message>
        <source>Western European, old Macs</source>
        <translation>Europeo occidental, Mac antiguos</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamita</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Unicode without its mark</source>
        <translation>Unicode sin su marca</translation>
    </message>
    <message>
        <source>Choose an encoding</source>
        <translation>Elige una codificación</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>How the file&apos;s bytes stand for letters.</source>
        <translation>Cómo representan letras los bytes del archivo.</translation>
    </message>
    <message>
        <source>Some lines of the file, in the chosen encoding.</source>
        <translation>Algunas líneas del archivo, con la codificación elegida.</translation>
    </message>
    <message>
        <source>Use this encoding</source>
        <translation>Usar esta codificación</translation>
    </message>
    <message>
        <source>Reads the file in this encoding.</source>
        <translation>Lee el archivo con esta codificación.</translation>
    </message>
    <message>
        <source>The file is not in this encoding.</source>
        <translation>El archivo no tiene esta codificación.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarítmica</translation>
    </message>
    <message>
        <source>Gives each factor of ten the same height, so that a small loss can still be seen to fall.</source>
        <translation>Da la misma altura a cada factor de diez, para que se vea bajar incluso una pérdida pequeña.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Keeps this run&apos;s curve as a ghost. Rewind, change anything, and compare.</source>
        <translation>Deja la curva de esta ejecución como una sombra. Retrocede, cambia lo que quieras y compara.</translation>
    </message>
    <message>
        <source>Error curve</source>
        <translation>Curva del error</translation>
    </message>
    <message>
        <source>Go to best</source>
        <translation>Ir a la mejor</translation>
    </message>
    <message>
        <source>Goes to the epoch with the lowest validation loss, and shows its score in the final test.</source>
        <translation>Va a la época con la menor pérdida de validación y muestra su puntuación en la prueba final.</translation>
    </message>
    <message>
        <source>How the error has changed over the epochs.</source>
        <translation>Cómo ha cambiado el error a lo largo de las épocas.</translation>
    </message>
    <message>
        <source>another start</source>
        <translation>otro inicio</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>pérdida</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>filas</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fijada</translation>
    </message>
    <message>
        <source>pinned: %1</source>
        <translation>fijada: %1</translation>
    </message>
    <message>
        <source>updates made</source>
        <translation>actualizaciones</translation>
    </message>
    <message>
        <source>pocket wrong</source>
        <translation>fallos del bolsillo</translation>
    </message>
    <message>
        <source>rows wrong</source>
        <translation>filas falladas</translation>
    </message>
    <message>
        <source>rate %1</source>
        <translation>tasa %1</translation>
    </message>
    <message>
        <source>Weights as matrices</source>
        <translation>Pesos como matrices</translation>
    </message>
    <message>
        <source>Type an exercise</source>
        <translation>Escribir un ejercicio</translation>
    </message>
    <message>
        <source>Type or paste the numbers as the book has them. A new line or a semicolon begins the next row of a matrix. Tab goes to the next box.</source>
        <translation>Escribe o pega los números del libro, separados por espacios. Un salto de línea o un punto y coma empieza la siguiente fila de una matriz. Tab pasa al siguiente cuadro.</translation>
    </message>
    <message>
        <source>Biases</source>
        <translation>Sesgos</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Activación</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>Umbrales</translation>
    </message>
    <message>
        <source>Set it up</source>
        <translation>Preparar</translation>
    </message>
    <message>
        <source>Starts a run from these numbers. It can be undone.</source>
        <translation>Inicia una ejecución con estos números. Se puede deshacer.</translation>
    </message>
    <message>
        <source>%1. Spaces or commas stand between the numbers.</source>
        <translation>%1. Separa los números con espacios.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>A line for each row</source>
        <translation>Una línea por fila</translation>
    </message>
    <message>
        <source>Likewise</source>
        <translation>Una línea por fila</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Tasa de aprendizaje</translation>
    </message>
    <message>
        <source>The number that every change to a weight is multiplied by.</source>
        <translation>El número por el que se multiplica cada cambio de un peso.</translation>
    </message>
    <message>
        <source>These learn too</source>
        <translation>También aprenden</translation>
    </message>
    <message>
        <source>These stay fixed</source>
        <translation>Quedan fijos</translation>
    </message>
    <message>
        <source>Biases or thresholds</source>
        <translation>Sesgos o umbrales</translation>
    </message>
    <message>
        <source>Some exercises change only the weights.</source>
        <translation>Algunos ejercicios solo cambian los pesos.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Tasa</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>Capas ocultas</translation>
    </message>
    <message>
        <source>Each layer has as many neurons as its matrix says.</source>
        <translation>Cada capa tiene tantas neuronas como indique su matriz.</translation>
    </message>
    <message>
        <source>A neuron&apos;s weights are</source>
        <translation>Los pesos de una neurona son</translation>
    </message>
    <message>
        <source>Books differ in which way they write a matrix.</source>
        <translation>No todos los libros orientan igual las matrices.</translation>
    </message>
    <message>
        <source>A row, as in W x</source>
        <translation>Una fila, como en W x</translation>
    </message>
    <message>
        <source>A column, as in x W</source>
        <translation>Una columna, como en x W</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Notación</translation>
    </message>
    <message>
        <source>A bias is added to the sum, and a threshold is subtracted from it.</source>
        <translation>El sesgo se añade a la suma, y el umbral se le resta.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>Weights of layer %1</source>
        <translation>Pesos de la capa %1</translation>
    </message>
    <message>
        <source>Such as  0.1 0.2; 0.3 0.4</source>
        <translation>Por ejemplo,  0.1 0.2; 0.3 0.4</translation>
    </message>
    <message>
        <source>Biases or thresholds of layer %1</source>
        <translation>Sesgos o umbrales de la capa %1</translation>
    </message>
    <message>
        <source>One each, or one for all</source>
        <translation>Uno por neurona, o uno común</translation>
    </message>
    <message>
        <source>Activation of layer %1</source>
        <translation>Activación de la capa %1</translation>
    </message>
    <message>
        <source>What turns each sum into an output.</source>
        <translation>Lo que convierte cada suma en una salida.</translation>
    </message>
    <message>
        <source>The rate: %1</source>
        <translation>La tasa: %1</translation>
    </message>
    <message>
        <source>What is plotted</source>
        <translation>Qué se representa</translation>
    </message>
    <message>
        <source>Other things to follow over the epochs.</source>
        <translation>Otras cosas que seguir a lo largo de las épocas.</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Lets this view fill the page, or brings the others back.</source>
        <translation>Hace que esta vista llene la página, o recupera las demás.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;All figures and tables…</source>
        <translation>&amp;Todas las figuras y tablas…</translation>
    </message>
    <message>
        <source>Choose where the figures and tables go</source>
        <translation>Elige dónde guardar las figuras y las tablas</translation>
    </message>
    <message>
        <source>Save a &amp;figure of</source>
        <translation>&amp;Guardar una figura de</translation>
    </message>
    <message>
        <source>&amp;Copy a figure of</source>
        <translation>&amp;Copiar una figura de</translation>
    </message>
    <message>
        <source>The whole window</source>
        <translation>Toda la ventana</translation>
    </message>
    <message>
        <source>A&amp;nimation…</source>
        <translation>&amp;Animación…</translation>
    </message>
    <message>
        <source>Table of &amp;steps so far…</source>
        <translation>Tabla de los &amp;pasos dados…</translation>
    </message>
    <message>
        <source>Export the steps</source>
        <translation>Exportar los pasos</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pasos</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>Hoja de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>C&amp;urves…</source>
        <translation>C&amp;urvas…</translation>
    </message>
    <message>
        <source>Export the curves</source>
        <translation>Exportar las curvas</translation>
    </message>
    <message>
        <source>curves</source>
        <translation>curvas</translation>
    </message>
    <message>
        <source>&amp;Model as a Python script…</source>
        <translation>&amp;Modelo como script de Python…</translation>
    </message>
    <message>
        <source>Export the model</source>
        <translation>Exportar el modelo</translation>
    </message>
    <message>
        <source>model</source>
        <translation>modelo</translation>
    </message>
    <message>
        <source>Python (*.py)</source>
        <translation>Python (*.py)</translation>
    </message>
    <message>
        <source>Training as a &amp;PyTorch script…</source>
        <translation>&amp;Entrenamiento como script de PyTorch…</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>&amp;Hojas de ejercicios…</translation>
    </message>
    <message>
        <source>This experiment gives no PyTorch script</source>
        <translation>Este experimento no da un script de PyTorch</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Escribiendo %1</translation>
    </message>
    <message>
        <source>The script is ready</source>
        <translation>El script está listo</translation>
    </message>
    <message>
        <source>Export the training</source>
        <translation>Exportar el entrenamiento</translation>
    </message>
    <message>
        <source>%1 training</source>
        <translation>%1 entrenamiento</translation>
    </message>
    <message>
        <source>Save a figure</source>
        <translation>Guardar una figura</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Imagen (*.png)</translation>
    </message>
    <message>
        <source>Drawing (*.svg)</source>
        <translation>Dibujo (*.svg)</translation>
    </message>
    <message>
        <source>Page (*.pdf)</source>
        <translation>Página (*.pdf)</translation>
    </message>
    <message>
        <source>That view is no longer on screen.</source>
        <translation>Esa vista ya no está en pantalla.</translation>
    </message>
    <message>
        <source>Copied “%1” as a picture.</source>
        <translation>Se ha copiado «%1» como imagen.</translation>
    </message>
    <message>
        <source>Copied the window as a picture.</source>
        <translation>Se ha copiado la ventana como imagen.</translation>
    </message>
    <message>
        <source>%1 step %2</source>
        <translation>%1 paso %2</translation>
    </message>
    <message>
        <source>Writing the figures and tables</source>
        <translation>Escribiendo las figuras y las tablas</translation>
    </message>
    <message>
        <source>Cannot save the figures and tables</source>
        <translation>No se pueden guardar las figuras y las tablas</translation>
    </message>
    <message>
        <source>Puts the cursor on the next fault. (F8)</source>
        <translation>Lleva el cursor al siguiente error. (F8)</translation>
    </message>
    <message numerus="yes">
        <source>%n fault</source>
        <comment>%n faults</comment>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message>
        <source>✓ Every page passes the check.</source>
        <translation>✓ Todas las páginas pasan la comprobación.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Go to line %1</source>
        <translation>Ir a la línea %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>¿Reemplazar este archivo?</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>¿Reemplazar estos archivos?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>What the file holds now is lost.</source>
        <translation>Se pierde el contenido actual del archivo.</translation>
    </message>
    <message>
        <source>Writes the new set over them.</source>
        <translation>Los sobrescribe con la serie nueva.</translation>
    </message>
    <message>
        <source>Another name…</source>
        <translation>Otro nombre…</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Otra carpeta…</translation>
    </message>
    <message>
        <source>Keeps that file, and asks for another name.</source>
        <translation>Conserva ese archivo y pide otro nombre.</translation>
    </message>
    <message>
        <source>Keeps them, and asks for another folder.</source>
        <translation>Los conserva y pide otra carpeta.</translation>
    </message>
    <message>
        <source>Rate finder</source>
        <translation>Buscador de tasa</translation>
    </message>
    <message>
        <source>Use this rate</source>
        <translation>Usar esta tasa</translation>
    </message>
    <message>
        <source>Opens the experiment with this rate.</source>
        <translation>Abre el experimento con esta tasa.</translation>
    </message>
    <message>
        <source>Loss at a rising rate</source>
        <translation>Pérdida con una tasa creciente</translation>
    </message>
    <message>
        <source>One short run with a rising rate, to find a rate to start from.</source>
        <translation>Una ejecución corta con una tasa creciente, para hallar una tasa con la que empezar.</translation>
    </message>
    <message>
        <source>The rate finder needs gradient descent, and a start whose loss is a number.</source>
        <translation>El buscador de tasa necesita descenso de gradiente y un inicio cuya pérdida sea un número.</translation>
    </message>
    <message>
        <source>Try about %1. In this one run the rate kept rising, and the loss was lowest at %2. That is too high to start with, so three lower rates were tried.</source>
        <translation>Prueba en torno a %1. En esta ejecución la tasa fue subiendo, y la pérdida fue mínima con %2. Es demasiado alta para empezar, así que se probaron tres tasas menores.</translation>
    </message>
    <message>
        <source>No rate lowered the loss much in so short a run, so none is suggested.</source>
        <translation>Ninguna tasa ha reducido mucho la pérdida en una ejecución tan corta, así que no se sugiere ninguna.</translation>
    </message>
    <message>
        <source>learning rate</source>
        <translation>tasa de aprendizaje</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>sugerida</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>mínima</translation>
    </message>
    <message>
        <source>Use rate %1</source>
        <translation>Usar la tasa %1</translation>
    </message>
    <message>
        <source>Set per lane</source>
        <translation>Según carril</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Cambiar «%1»</translation>
    </message>
    <message>
        <source> wins, so %1</source>
        <translation> gana, así que %1</translation>
    </message>
    <message>
        <source> does not win, so %1</source>
        <translation> no gana, así que %1</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>just above %1</source>
        <translation>algo más de %1</translation>
    </message>
    <message>
        <source>just below %1</source>
        <translation>algo menos de %1</translation>
    </message>
    <message>
        <source>, so it *fires*</source>
        <extracomment>Follows a comparison such as &quot;0.7 ≥ 0.5&quot;. The word between asterisks stands out.</extracomment>
        <translation>, así que *dispara*</translation>
    </message>
    <message>
        <source>, so it *rests*</source>
        <translation>, así que *reposa*</translation>
    </message>
    <message>
        <source>target − y</source>
        <translation>objetivo − y</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source> is within ±%1, undecided: count it as %2</source>
        <translation> está dentro de ±%1, indecisa: cuenta como %2</translation>
    </message>
    <message>
        <source>, so %1</source>
        <translation>, así que %1</translation>
    </message>
    <message>
        <source>, a tie: count it as %1</source>
        <extracomment>Follows a comparison such as &quot;1 ≥ 0.5&quot;, and leads to &quot;= 1&quot;. %1 is the neuron, such as y.</extracomment>
        <translation>, empate: cuenta como %1</translation>
    </message>
    <message>
        <source>Starting weights: %1.</source>
        <translation>Pesos iniciales: %1.</translation>
    </message>
    <message>
        <source>Weights: %1.</source>
        <translation>Pesos: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n weight or threshold in all. Of %1: %2.</source>
        <comment>%n weights and thresholds in all. Of %1: %2.</comment>
        <translation>
            <numerusform>%n peso o umbral en total. De %1: %2.</numerusform>
            <numerusform>%n pesos y umbrales en total. De %1: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>bias %1</source>
        <translation>sesgo %1</translation>
    </message>
    <message>
        <source>threshold %1</source>
        <translation>umbral %1</translation>
    </message>
    <message>
        <source>Inputs: %1.</source>
        <translation>Entradas: %1.</translation>
    </message>
    <message>
        <source>The sum is %1.</source>
        <translation>La suma es %1.</translation>
    </message>
    <message>
        <source>The output is %1.</source>
        <translation>La salida es %1.</translation>
    </message>
    <message>
        <source>The target is %1.</source>
        <translation>El objetivo es %1.</translation>
    </message>
    <message>
        <source>Inputs: %1. Neurons, layer by layer: %2.</source>
        <translation>Entradas: %1. Neuronas, capa por capa: %2.</translation>
    </message>
    <message>
        <source>Outputs: %1.</source>
        <translation>Salidas: %1.</translation>
    </message>
    <message>
        <source>It fires to the right.</source>
        <translation>Dispara a la derecha.</translation>
    </message>
    <message>
        <source>It fires to the left.</source>
        <translation>Dispara a la izquierda.</translation>
    </message>
    <message>
        <source>It fires above the line.</source>
        <translation>Dispara por encima de la recta.</translation>
    </message>
    <message>
        <source>It fires below the line.</source>
        <translation>Dispara por debajo de la recta.</translation>
    </message>
    <message>
        <source>In this slice the line is %1. %2</source>
        <translation>En este corte, la recta es %1. %2</translation>
    </message>
    <message>
        <source>The line is %1. %2</source>
        <translation>La recta es %1. %2</translation>
    </message>
    <message>
        <source>RMSE %1</source>
        <translation>RMSE %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n row right</source>
        <comment>%1 of %n rows right</comment>
        <translation>
            <numerusform>acierta %1 de %n fila</numerusform>
            <numerusform>acierta %1 de %n filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Training: %1. Held out: %2.</source>
        <translation>Entrenamiento: %1. Reservadas: %2.</translation>
    </message>
    <message>
        <source>Score: %1.</source>
        <translation>Puntuación: %1.</translation>
    </message>
    <message>
        <source>Loss: %1 at the start, %2 at epoch %3.</source>
        <translation>Pérdida: %1 al inicio, %2 en la época %3.</translation>
    </message>
    <message>
        <source>Rows wrong: %1 at the start, %2 at epoch %3.</source>
        <translation>Filas falladas: %1 al inicio, %2 en la época %3.</translation>
    </message>
    <message>
        <source>Validation: %1 at the start, %2 now.</source>
        <translation>Validación: %1 al inicio, %2 ahora.</translation>
    </message>
    <message>
        <source>Held out: %1 at the start, %2 now.</source>
        <translation>Reservadas: %1 al inicio, %2 ahora.</translation>
    </message>
    <message>
        <source>The best epoch was %1.</source>
        <translation>La mejor época fue la %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n row right.</source>
        <comment>%1 of %n rows right.</comment>
        <translation>
            <numerusform>Acierta %1 de %n fila.</numerusform>
            <numerusform>Acierta %1 de %n filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Mistakes: %2.</source>
        <translation>%1 Fallos: %2.</translation>
    </message>
    <message>
        <source>%1 of class %2 taken for %3</source>
        <translation>%1 de la clase %2 con la respuesta %3</translation>
    </message>
    <message>
        <source>Rate %1</source>
        <translation>Tasa %1</translation>
    </message>
    <message>
        <source>%1: %2loss %3.</source>
        <translation>%1: %2pérdida %3.</translation>
    </message>
    <message>
        <source>%1: %2%3 wrong.</source>
        <translation>%1: %2%3 mal.</translation>
    </message>
    <message>
        <source>Click to open it.</source>
        <translation>Haz clic para abrirla.</translation>
    </message>
    <message>
        <source>One neuron can learn this. Click to open it.</source>
        <translation>Una neurona puede aprenderla. Haz clic para abrirla.</translation>
    </message>
    <message>
        <source>No straight line parts these rows. Click to open it.</source>
        <translation>Ninguna recta separa estas filas. Haz clic para abrirla.</translation>
    </message>
    <message>
        <source>All 16 gates</source>
        <translation>Las 16 puertas</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>Every Boolean function of two inputs.</source>
        <translation>Todas las funciones booleanas de dos entradas.</translation>
    </message>
    <message>
        <source>Click a function to open it.</source>
        <translation>Haz clic en una función para abrirla.</translation>
    </message>
    <message>
        <source>One neuron can learn %1 of the 16 functions of two inputs.</source>
        <translation>Una neurona puede aprender %1 de las 16 funciones de dos entradas.</translation>
    </message>
    <message>
        <source>Click one to open it.</source>
        <translation>Haz clic en una para abrirla.</translation>
    </message>
    <message>
        <source>expected one “goal-id:” after a line “goal: …”</source>
        <translation>se esperaba un solo «goal-id:» tras una línea «goal: …»</translation>
    </message>
    <message>
        <source>“%1:” belongs after a line “%2: …”</source>
        <translation>«%1:» debe ir tras una línea «%2: …»</translation>
    </message>
    <message numerus="yes">
        <source>expected %n number before the |</source>
        <comment>expected %n numbers before the |</comment>
        <translation>
            <numerusform>se esperaba %n número antes de la |</numerusform>
            <numerusform>se esperaban %n números antes de la |</numerusform>
        </translation>
    </message>
    <message>
        <source>the goal %1 needs a line after it: when, answer, number or predict</source>
        <translation>la meta %1 necesita una línea después: when, answer, number o predict</translation>
    </message>
    <message>
        <source>a page can have up to %1 goals</source>
        <translation>una página puede tener hasta %1 metas</translation>
    </message>
    <message>
        <source>expected a line “goal: …” before this one</source>
        <translation>se esperaba una línea «goal: …» antes de esta</translation>
    </message>
    <message>
        <source>another goal of this page has the id %1</source>
        <translation>otra meta de esta página tiene el id %1</translation>
    </message>
    <message>
        <source>“pass:” asks for more right answers than this page has goals</source>
        <translation>«pass:» pide más aciertos que metas tiene esta página</translation>
    </message>
    <message>
        <source>a page with “pass:” holds only questions, and %1 is none</source>
        <translation>una página con «pass:» solo contiene preguntas, y %1 no lo es</translation>
    </message>
    <message>
        <source>%1 (%2 point)</source>
        <translation>%1 (%2 punto)</translation>
    </message>
    <message>
        <source>%1 (%2 points)</source>
        <translation>%1 (%2 puntos)</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Checks your answer. So does Enter.</source>
        <translation>Comprueba tu respuesta. Intro hace lo mismo.</translation>
    </message>
    <message>
        <source>This is my answer</source>
        <translation>Esta es mi respuesta</translation>
    </message>
    <message>
        <source>Keeps the page as it now stands, to be marked.</source>
        <translation>Guarda la página tal como está, para que se califique.</translation>
    </message>
    <message>
        <source>Kept. If the page meets the goal as you leave it, that counts too.</source>
        <translation>Guardada. Si la página cumple la meta cuando la dejes, eso también cuenta.</translation>
    </message>
    <message>
        <source>To do: %1</source>
        <translation>Por hacer: %1</translation>
    </message>
    <message>
        <source>Answered: %1</source>
        <translation>Respondida: %1</translation>
    </message>
    <message>
        <source>Press Enter. Once all predictions are given they are final, and the controls open.</source>
        <translation>Pulsa Intro. Una vez dadas todas las predicciones, son definitivas y se liberan los controles.</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Lograda: %1</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Fallada: %1</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>La respuesta es %1.</translation>
    </message>
    <message>
        <source>Gradient in each layer</source>
        <translation>Gradiente en cada capa</translation>
    </message>
    <message>
        <source>Curves of the gradients</source>
        <translation>Curvas de los gradientes</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Gradientes</translation>
    </message>
    <message>
        <source>How strongly each layer is told to change. A layer far below the others hardly learns.</source>
        <translation>Con cuánta fuerza se pide a cada capa que cambie. Una capa muy por debajo de las demás apenas aprende.</translation>
    </message>
    <message>
        <source>The gradient&apos;s size, from the first layer to the last: %1.</source>
        <translation>El tamaño del gradiente, de la primera capa a la última: %1.</translation>
    </message>
    <message>
        <source>gradient</source>
        <translation>gradiente</translation>
    </message>
    <message>
        <source>output</source>
        <translation>salida</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>capa %1</translation>
    </message>
    <message>
        <source>Not enough memory</source>
        <translation>Memoria insuficiente</translation>
    </message>
    <message>
        <source>There was not enough memory to finish that. Your work is kept. Save it, and then close other programs or use fewer rows or neurons.</source>
        <translation>No ha habido memoria suficiente para terminar. Tu trabajo se conserva. Guárdalo y, después, cierra otros programas o usa menos filas o neuronas.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Closes this message.</source>
        <translation>Cierra este mensaje.</translation>
    </message>
    <message>
        <source>Only an answer from before this page was changed</source>
        <translation>Solo hay una respuesta anterior al cambio de esta página</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Save your hand-in</source>
        <translation>Guardar tu entrega</translation>
    </message>
    <message>
        <source>Hand-in (*%1)</source>
        <translation>Entrega (*%1)</translation>
    </message>
    <message>
        <source>Saving your hand-in</source>
        <translation>Guardando tu entrega</translation>
    </message>
    <message>
        <source>Cannot save your hand-in</source>
        <translation>No se puede guardar tu entrega</translation>
    </message>
    <message>
        <source>Now send it to your lecturer</source>
        <translation>Ahora envíala a tu docente</translation>
    </message>
    <message>
        <source>Your hand-in is %1. Neuron Lab sends nothing: upload that file where your course asks for it.</source>
        <translation>Tu entrega es %1. Neuron Lab no envía nada: sube ese archivo donde te lo pidan en tu curso.</translation>
    </message>
    <message>
        <source>Hand in “%1”</source>
        <translation>Entregar «%1»</translation>
    </message>
    <message>
        <source>The file holds your name and id, the time, and what is listed here, with your earlier tries. It holds nothing else.</source>
        <translation>El archivo contiene tu nombre y tu identificador, la hora y lo que aparece aquí, con tus intentos previos. No contiene nada más.</translation>
    </message>
    <message>
        <source>What the hand-in holds</source>
        <translation>Qué contiene la entrega</translation>
    </message>
    <message>
        <source>Show the file itself</source>
        <translation>Mostrar el archivo</translation>
    </message>
    <message>
        <source>Shows every letter that will be saved.</source>
        <translation>Muestra, letra por letra, lo que se guardará.</translation>
    </message>
    <message>
        <source>Asks where to save the file.</source>
        <translation>Pregunta dónde guardar el archivo.</translation>
    </message>
    <message>
        <source>Gathering your work</source>
        <translation>Reuniendo tu trabajo</translation>
    </message>
    <message>
        <source>Cannot gather your work</source>
        <translation>No se puede reunir tu trabajo</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier parte</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Para moverte</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Mayús+Tab</translation>
    </message>
    <message>
        <source>Goes to the next control, number or plot, or back.</source>
        <translation>Va al siguiente control, número o gráfico, o al anterior.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Presses a button, opens a list, or lets you type a number.</source>
        <translation>Pulsa un botón, abre una lista o permite escribir un número.</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Arriba, Abajo</translation>
    </message>
    <message>
        <source>Nudges a number or a slider, or picks from a list. With Shift, a number moves a tenth as much.</source>
        <translation>Mueve un poco un número o un deslizador, o elige en una lista. Con Mayús, el número se mueve la décima parte.</translation>
    </message>
    <message>
        <source>Alt+M</source>
        <translation>Alt+M</translation>
    </message>
    <message>
        <source>Opens the menu. An underlined letter then picks from it.</source>
        <translation>Abre el menú. Después se elige con la letra subrayada.</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Gives up typing, closes a dialog, or shrinks an enlarged view.</source>
        <translation>Cancela lo que se escribe, cierra un diálogo o reduce una vista ampliada.</translation>
    </message>
    <message>
        <source>In a view that Tab has reached</source>
        <translation>En una vista a la que has llegado con Tab</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>Left and Right read the exact values, point by point. Up and Down jump by a tenth of the points.</source>
        <translation>Izquierda y Derecha leen los valores exactos, punto por punto. Arriba y Abajo saltan una décima parte de los puntos.</translation>
    </message>
    <message>
        <source>Weight space</source>
        <translation>Espacio de pesos</translation>
    </message>
    <message>
        <source>The arrows move the weights, or a race&apos;s start. With Shift, a tenth as far.</source>
        <translation>Las flechas mueven los pesos, o el inicio de una carrera. Con Mayús, la décima parte.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>The arrows pick a run and show its numbers. Enter opens it.</source>
        <translation>Las flechas eligen una ejecución y muestran sus números. Intro la abre.</translation>
    </message>
    <message>
        <source>The arrows pick a cell and try its row. Enter changes the cell. Insert adds a row, and Delete erases one.</source>
        <translation>Las flechas eligen una celda y prueban su fila. Intro cambia la celda. Insert añade una fila y Supr la borra.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>The arrows move the pen, and draw with Shift. Enter draws a straight line to the pen. 0 to 9 try a row of that digit. Delete wipes the pad.</source>
        <translation>Las flechas mueven el lápiz y, con Mayús, dibujan. Intro traza una recta hasta el lápiz. Las teclas 0 a 9 prueban una fila de ese dígito. Supr limpia la pizarra.</translation>
    </message>
    <message>
        <source>Arithmetic, proof</source>
        <translation>Cálculos, demostración</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>Al presentar</translation>
    </message>
    <message>
        <source>Right, Left</source>
        <translation>Derecha, Izquierda</translation>
    </message>
    <message>
        <source>As PageDown and PageUp. With Shift, a whole step.</source>
        <translation>Como AvPág y RePág. Con Mayús, un paso entero.</translation>
    </message>
    <message>
        <source>Hold PageDown</source>
        <translation>Mantener AvPág</translation>
    </message>
    <message>
        <source>Turns to the next scene at once. So does a press during play.</source>
        <translation>Pasa enseguida a la escena siguiente. Una pulsación durante la ejecución hace lo mismo.</translation>
    </message>
    <message>
        <source>Puts the pen away, or leaves. Where it may be a clicker&apos;s play button, it plays, and a second Esc leaves.</source>
        <translation>Guarda el lápiz, o sale. Cuando puede ser el botón de reproducir de un control remoto, ejecuta, y un segundo Esc sale.</translation>
    </message>
    <message>
        <source>Ctrl and the wheel</source>
        <translation>Ctrl y la rueda</translation>
    </message>
    <message>
        <source>Zooms. A drag then moves the picture.</source>
        <translation>Hace zoom. Después, la imagen se mueve arrastrando.</translation>
    </message>
    <message>
        <source>With the mouse</source>
        <translation>Con el ratón</translation>
    </message>
    <message>
        <source>Click a number</source>
        <translation>Clic en un número</translation>
    </message>
    <message>
        <source>Type it. Dragging or scrolling nudges it.</source>
        <translation>Permite escribirlo. Arrastrar o girar la rueda lo mueve poco a poco.</translation>
    </message>
    <message>
        <source>Click a network&apos;s weight</source>
        <translation>Clic en un peso de una red</translation>
    </message>
    <message>
        <source>Also follows it to the loss, by the chain rule.</source>
        <translation>Además, lo sigue hasta la pérdida con la regla de la cadena.</translation>
    </message>
    <message>
        <source>Moves it. Its two handles turn it.</source>
        <translation>La mueve. Sus dos tiradores la giran.</translation>
    </message>
    <message>
        <source>Click a row or point</source>
        <translation>Clic en una fila o un punto</translation>
    </message>
    <message>
        <source>Sends it through the neuron.</source>
        <translation>Pasa esa fila por la neurona.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>What the keys and the mouse do.</source>
        <translation>Qué hacen las teclas y el ratón.</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>What the words mean.</source>
        <translation>Qué significan los términos.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Keeps the keys and the terms that mention this.</source>
        <translation>Deja solo las teclas y los términos que mencionan esto.</translation>
    </message>
    <message>
        <source>Search keys and glossary</source>
        <translation>Buscar en teclas y glosario</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Texto de la ayuda</translation>
    </message>
    <message>
        <source>Up, Down and the page keys move through it.</source>
        <translation>Se recorre con Arriba, Abajo, RePág y AvPág.</translation>
    </message>
    <message>
        <source>Closes the help.</source>
        <translation>Cierra la ayuda.</translation>
    </message>
    <message>
        <source>Nothing here mentions “%1”.</source>
        <translation>Aquí nada menciona «%1».</translation>
    </message>
    <message>
        <source>Shows how neurons learn, with every number checkable by hand. It is free software, under version 3 of the GNU General Public License.</source>
        <translation>Muestra cómo aprenden las neuronas, y cada número se puede comprobar a mano. Es software libre, bajo la versión 3 de la Licencia Pública General de GNU.</translation>
    </message>
    <message>
        <source>It is built with these libraries: %1.</source>
        <translation>Está hecho con estas bibliotecas: %1.</translation>
    </message>
    <message>
        <source>The measured data sets that come with it are the work of others:</source>
        <translation>Los conjuntos de datos reales que incluye son obra de otras personas:</translation>
    </message>
    <message>
        <source>Hidden space</source>
        <translation>Espacio oculto</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>The hidden layer whose outputs are plotted.</source>
        <translation>La capa oculta cuyas salidas se representan.</translation>
    </message>
    <message>
        <source>The rows as a hidden layer sees them.</source>
        <translation>Las filas tal como las ve una capa oculta.</translation>
    </message>
    <message>
        <source>The rows as hidden layer %1 sees them. %2</source>
        <translation>Las filas tal como las ve la capa oculta %1. %2</translation>
    </message>
    <message numerus="yes">
        <source>Σ w × h, the output&apos;s sum of this neuron</source>
        <comment>Σ w × h, the output&apos;s sum of these %n neurons</comment>
        <translation>
            <numerusform>Σ w × h, la suma de la salida sobre esta neurona</numerusform>
            <numerusform>Σ w × h, la suma de la salida sobre estas %n neuronas</numerusform>
        </translation>
    </message>
    <message>
        <source>what that sum leaves out</source>
        <translation>lo que esa suma deja fuera</translation>
    </message>
    <message numerus="yes">
        <source>this neuron</source>
        <comment>the mix of these %n neurons that varies most</comment>
        <translation>
            <numerusform>esta neurona</numerusform>
            <numerusform>la mezcla de estas %n neuronas que más varía</numerusform>
        </translation>
    </message>
    <message>
        <source>the mix that varies next most</source>
        <translation>la segunda mezcla que más varía</translation>
    </message>
    <message>
        <source>Weight images</source>
        <translation>Imágenes de pesos</translation>
    </message>
    <message>
        <source>The first layer&apos;s images are its weights. A later layer&apos;s are the images before it, added up by its weights, which leaves the activations out.</source>
        <translation>Las imágenes de la primera capa son sus pesos. Las de una capa posterior son las imágenes anteriores, sumadas según sus pesos, sin contar las activaciones.</translation>
    </message>
    <message>
        <source>What each neuron looks for.</source>
        <translation>Lo que busca cada neurona.</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Salidas</translation>
    </message>
    <message>
        <source>Ink on an orange pixel raises the neuron&apos;s sum; ink on a blue one lowers it.</source>
        <translation>La tinta en un píxel naranja sube la suma de la neurona; en uno azul, la baja.</translation>
    </message>
    <message>
        <source>There is not enough memory. Your work is kept.</source>
        <translation>No hay memoria suficiente. Tu trabajo se conserva.</translation>
    </message>
    <message>
        <source>%1 is neither true nor false</source>
        <translation>%1 no es true ni false</translation>
    </message>
    <message>
        <source>%1 holds something that is not a number</source>
        <translation>%1 contiene algo que no es un número</translation>
    </message>
    <message>
        <source>%1 holds something that is not text</source>
        <translation>%1 contiene algo que no es texto</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>%1 is not a list</source>
        <translation>%1 no es una lista</translation>
    </message>
    <message>
        <source>%1 holds something that is not an object</source>
        <translation>%1 contiene algo que no es un objeto</translation>
    </message>
    <message>
        <source>%1 holds something that is not a whole number from 0 to %2</source>
        <translation>%1 contiene algo que no es un número entero de 0 a %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 no puede ser %2</translation>
    </message>
    <message>
        <source>Edit the lanes</source>
        <translation>Editar los carriles</translation>
    </message>
    <message>
        <source>Add a lane</source>
        <translation>Añadir carril</translation>
    </message>
    <message>
        <source>Adds a copy of the last lane.</source>
        <translation>Añade una copia del último carril.</translation>
    </message>
    <message>
        <source>Each lane is your experiment with these settings changed. An empty cell changes nothing.</source>
        <translation>Cada carril es tu experimento con estos ajustes cambiados. Una celda vacía no cambia nada.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Competir</translation>
    </message>
    <message>
        <source>Races these lanes.</source>
        <translation>Pone a competir estos carriles.</translation>
    </message>
    <message>
        <source>Vary another setting</source>
        <translation>Variar otro ajuste</translation>
    </message>
    <message>
        <source>Adds a column for it.</source>
        <translation>Le añade una columna.</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Carril %1</translation>
    </message>
    <message>
        <source>%1 of lane %2</source>
        <translation>%1 del carril %2</translation>
    </message>
    <message>
        <source>The experiment has: %1</source>
        <translation>El experimento tiene: %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Takes this lane out of the race.</source>
        <translation>Saca este carril de la carrera.</translation>
    </message>
    <message>
        <source>Remove lane %1</source>
        <translation>Quitar el carril %1</translation>
    </message>
    <message>
        <source>Lane %1 cannot be trained. %2</source>
        <translation>El carril %1 no se puede entrenar. %2</translation>
    </message>
    <message>
        <source>Opens this run as the experiment.</source>
        <translation>Abre esta ejecución como experimento.</translation>
    </message>
    <message>
        <source>Open rate %1</source>
        <translation>Abrir la tasa %1</translation>
    </message>
    <message>
        <source>Open “%1”</source>
        <translation>Abrir «%1»</translation>
    </message>
    <message>
        <source>Boundaries of the race</source>
        <translation>Fronteras de la carrera</translation>
    </message>
    <message>
        <source>Each lane&apos;s boundary</source>
        <translation>La frontera de cada carril</translation>
    </message>
    <message>
        <source>Where each run stands.</source>
        <translation>Por dónde va cada ejecución.</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Add the English word in brackets, for those who have chosen a language that they cannot read.</extracomment>
        <translation>&amp;Idioma (Language)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>El del &amp;sistema</translation>
    </message>
    <message>
        <source>The translations are model-translated.</source>
        <translation>Las traducciones las ha hecho un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>This translation is model-translated, and awaits a native reader.</source>
        <translation>Esta traducción la ha hecho un modelo de lenguaje, y falta que la revise un hablante nativo.</translation>
    </message>
    <message>
        <source>Removes a neuron. With the last one, the layer goes.</source>
        <translation>Quita una neurona. Con la última desaparece la capa.</translation>
    </message>
    <message>
        <source>Adds a neuron, and restarts the run.</source>
        <translation>Añade una neurona y reinicia la ejecución.</translation>
    </message>
    <message>
        <source>Fewer neurons in layer %1</source>
        <translation>Menos neuronas en la capa %1</translation>
    </message>
    <message>
        <source>More neurons in layer %1</source>
        <translation>Más neuronas en la capa %1</translation>
    </message>
    <message>
        <source>Neurons in layer %1</source>
        <translation>Neuronas de la capa %1</translation>
    </message>
    <message>
        <source>How many neurons this layer has, up to %1. With 0, the layer goes.</source>
        <translation>Cuántas neuronas tiene esta capa, hasta %1. Con 0, la capa desaparece.</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>Presentación</translation>
    </message>
    <message>
        <source>Each lecture has its own scenes. Ctrl+K adds to this one.</source>
        <translation>Cada presentación tiene sus propias escenas. Ctrl+K añade una a esta.</translation>
    </message>
    <message>
        <source>New lecture…</source>
        <translation>Nueva presentación…</translation>
    </message>
    <message>
        <source>Begins an empty list of scenes.</source>
        <translation>Empieza una lista de escenas vacía.</translation>
    </message>
    <message>
        <source>A new lecture</source>
        <translation>Una presentación nueva</translation>
    </message>
    <message>
        <source>Rename it…</source>
        <translation>Renombrarla…</translation>
    </message>
    <message>
        <source>Gives this lecture another name.</source>
        <translation>Da otro nombre a esta presentación.</translation>
    </message>
    <message>
        <source>Rename the lecture</source>
        <translation>Renombrar la presentación</translation>
    </message>
    <message>
        <source>Remove it…</source>
        <translation>Eliminarla…</translation>
    </message>
    <message>
        <source>Removes this lecture, with all its scenes.</source>
        <translation>Elimina esta presentación, con todas sus escenas.</translation>
    </message>
    <message>
        <source>Remove this lecture?</source>
        <translation>¿Eliminar esta presentación?</translation>
    </message>
    <message numerus="yes">
        <source>“%1” goes, with its %n scene.</source>
        <comment>“%1” goes, with its %n scenes.</comment>
        <translation>
            <numerusform>Se eliminará «%1», con %n escena.</numerusform>
            <numerusform>Se eliminará «%1», con sus %n escenas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lecture %1</source>
        <translation>Presentación %1</translation>
    </message>
    <message>
        <source>You can have up to %1 lectures.</source>
        <translation>Puedes tener hasta %1 presentaciones.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>%n more</comment>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>Editor de lecciones</translation>
    </message>
    <message>
        <source>Start a &amp;lesson from this…</source>
        <translation>Crear una &amp;lección a partir de esto…</translation>
    </message>
    <message>
        <source>Writes your experiment as the first page of a lesson, and opens its text.</source>
        <translation>Escribe tu experimento como primera página de una lección y abre su texto.</translation>
    </message>
    <message>
        <source>Start &amp;from a copy of this lesson…</source>
        <translation>Partir de &amp;una copia de esta lección…</translation>
    </message>
    <message>
        <source>Writes this lesson of the course as a file of your own, and opens its text.</source>
        <translation>Guarda esta lección del curso como archivo tuyo y abre su texto.</translation>
    </message>
    <message>
        <source>E&amp;dit the lesson</source>
        <translation>E&amp;ditar la lección</translation>
    </message>
    <message>
        <source>Opens the text of your lesson beside its pages.</source>
        <translation>Abre el texto de tu lección junto a sus páginas.</translation>
    </message>
    <message>
        <source>Add this to the lesson as a pa&amp;ge</source>
        <translation>Añadir esto a la lección como pá&amp;gina</translation>
    </message>
    <message>
        <source>Adds a page with what is on screen to the lesson that you are writing.</source>
        <translation>Añade a la lección que estás escribiendo una página con lo que hay en pantalla.</translation>
    </message>
    <message>
        <source>Ma&amp;ke this the page&apos;s setup</source>
        <translation>Usar esto como con&amp;figuración de la página</translation>
    </message>
    <message>
        <source>Writes what is on screen as the setup of the page that you are writing.</source>
        <translation>Escribe lo que hay en pantalla como configuración de la página que estás escribiendo.</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Guardar la lección</translation>
    </message>
    <message>
        <source>Writes the text to its file.</source>
        <translation>Escribe el texto en su archivo.</translation>
    </message>
    <message>
        <source>Save the lesson as…</source>
        <translation>Guardar la lección como…</translation>
    </message>
    <message>
        <source>Go on with your lesson?</source>
        <translation>¿Seguir con tu lección?</translation>
    </message>
    <message>
        <source>“%1” has text that was not saved. It has been kept, and waits under Your lessons.</source>
        <translation>«%1» tiene texto sin guardar. Se ha conservado y te espera en Tus lecciones.</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>Leaves the text waiting.</source>
        <translation>Deja el texto en espera.</translation>
    </message>
    <message>
        <source>Edit it</source>
        <translation>Editarla</translation>
    </message>
    <message>
        <source>Opens the lesson with that text.</source>
        <translation>Abre la lección con ese texto.</translation>
    </message>
    <message>
        <source>This page has a fault</source>
        <translation>Esta página tiene un error</translation>
    </message>
    <message>
        <source>Mend it, and then record its solution.</source>
        <translation>Corrígelo y graba después su solución.</translation>
    </message>
    <message>
        <source>This page has no controls</source>
        <translation>Esta página no tiene controles</translation>
    </message>
    <message>
        <source>A solution can use only what the student can. Tick some under Add › Controls. Questions need no solution.</source>
        <translation>Una solución solo puede usar lo mismo que el estudiante. Marca alguno en Añadir › Controles. Las preguntas no necesitan solución.</translation>
    </message>
    <message>
        <source>Another window or program has changed this file.</source>
        <translation>Otra ventana u otro programa ha cambiado este archivo.</translation>
    </message>
    <message>
        <source>Reload…</source>
        <translation>Recargar…</translation>
    </message>
    <message>
        <source>Takes the file&apos;s text in place of this.</source>
        <translation>Sustituye este texto por el del archivo.</translation>
    </message>
    <message>
        <source>Ends the editing, and goes to the list of lessons.</source>
        <translation>Termina la edición y va a la lista de lecciones.</translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation>Cerrar el editor</translation>
    </message>
    <message>
        <source>Folds the text away, to try the page at its full size.</source>
        <translation>Pliega el texto, para probar la página a tamaño completo.</translation>
    </message>
    <message>
        <source>Fold the text away</source>
        <translation>Plegar el texto</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Añadir</translation>
    </message>
    <message>
        <source>Adds a page, a goal, a hint, a view or a control.</source>
        <translation>Añade una página, una meta, una pista, una vista o un control.</translation>
    </message>
    <message>
        <source>Set up on screen</source>
        <translation>Configurar en pantalla</translation>
    </message>
    <message>
        <source>Frees every control, and then writes what is on screen as this page&apos;s setup.</source>
        <translation>Libera todos los controles y luego escribe lo que hay en pantalla como configuración de esta página.</translation>
    </message>
    <message>
        <source>Record a solution</source>
        <translation>Grabar solución</translation>
    </message>
    <message>
        <source>Lets you solve the page, and writes what you do as its solution.</source>
        <translation>Te deja resolver la página y escribe lo que haces como su solución.</translation>
    </message>
    <message>
        <source>Shows the lesson&apos;s text again.</source>
        <translation>Vuelve a mostrar el texto de la lección.</translation>
    </message>
    <message>
        <source>Show the text</source>
        <translation>Mostrar el texto</translation>
    </message>
    <message>
        <source>The page has other numbers</source>
        <translation>La página tiene otros números</translation>
    </message>
    <message>
        <source>Start a lesson</source>
        <translation>Crear una lección</translation>
    </message>
    <message>
        <source>Copy this lesson</source>
        <translation>Copiar esta lección</translation>
    </message>
    <message>
        <source>Writing the setup</source>
        <translation>Escribiendo la configuración</translation>
    </message>
    <message>
        <source>Cannot write the setup</source>
        <translation>No se puede escribir la configuración</translation>
    </message>
    <message>
        <source>No short lines give these very numbers, so the page holds the whole experiment.</source>
        <translation>No hay líneas breves que den justo estos números, así que la página contiene el experimento entero.</translation>
    </message>
    <message>
        <source>Keep what you have set up?</source>
        <translation>¿Conservar lo que has configurado?</translation>
    </message>
    <message>
        <source>Keep what you have recorded?</source>
        <translation>¿Conservar lo que has grabado?</translation>
    </message>
    <message>
        <source>It would take the place of the page&apos;s setup in “%1”.</source>
        <translation>Sustituiría la configuración de la página en «%1».</translation>
    </message>
    <message>
        <source>It would take the place of the page&apos;s solution in “%1”.</source>
        <translation>Sustituiría la solución de la página en «%1».</translation>
    </message>
    <message>
        <source>Don&apos;t keep it</source>
        <translation>No conservar</translation>
    </message>
    <message>
        <source>Leaves the text as it was.</source>
        <translation>Deja el texto como estaba.</translation>
    </message>
    <message>
        <source>Writes it into the page&apos;s text. Undo takes it out again.</source>
        <translation>Lo escribe en el texto de la página. Deshacer vuelve a quitarlo.</translation>
    </message>
    <message>
        <source>The page&apos;s text</source>
        <translation>El texto de la página</translation>
    </message>
    <message>
        <source>Up and Down scroll it.</source>
        <translation>Arriba y Abajo lo desplazan.</translation>
    </message>
    <message>
        <source>Make your prediction first.</source>
        <translation>Haz primero tu predicción.</translation>
    </message>
    <message>
        <source>That stays as it is on this page.</source>
        <translation>En esta página eso no se puede cambiar.</translation>
    </message>
    <message>
        <source>‹ All lessons</source>
        <translation>‹ Lecciones</translation>
    </message>
    <message>
        <source>Goes back to the list.</source>
        <translation>Vuelve a la lista.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Entregar…</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Gives one more hint.</source>
        <translation>Da una pista más.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>Plays a solution. The page then does not count as solved.</source>
        <translation>Reproduce una solución. La página no cuenta entonces como resuelta.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Sets the page up afresh.</source>
        <translation>Vuelve a preparar la página desde el principio.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Asks again, with fresh numbers.</source>
        <translation>Vuelve a preguntar, con números nuevos.</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>page %1 of %2</source>
        <translation>página %1 de %2</translation>
    </message>
    <message>
        <source>Lesson %1, %2</source>
        <translation>Lección %1, %2</translation>
    </message>
    <message>
        <source>This page has been changed since you answered it, so answer what is open again. Your earlier work is still there in the copy that you did it in.</source>
        <translation>Esta página ha cambiado desde que la respondiste, así que responde de nuevo lo que queda pendiente. Tu trabajo anterior sigue en la copia en la que lo hiciste.</translation>
    </message>
    <message>
        <source>Open as an experiment</source>
        <translation>Abrir como experimento</translation>
    </message>
    <message>
        <source>Hand this lesson in…</source>
        <translation>Entregar esta lección…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>This page is answered. It is marked after you hand in.</source>
        <translation>Esta página está respondida. Se calificará cuando la entregues.</translation>
    </message>
    <message>
        <source>First try: %1 of %2.</source>
        <translation>Primer intento: %1 de %2.</translation>
    </message>
    <message>
        <source>✓ You have solved this page. It is set up afresh.</source>
        <translation>✓ Ya has resuelto esta página. Se ha preparado de nuevo.</translation>
    </message>
    <message>
        <source>%1 of %2 right.</source>
        <translation>Aciertos: %1 de %2.</translation>
    </message>
    <message>
        <source>You had help, so this try does not count.</source>
        <translation>Has tenido ayuda, así que este intento no cuenta.</translation>
    </message>
    <message>
        <source>That is one way. Press Reset, and solve it yourself.</source>
        <translation>Esa es una manera. Pulsa Restablecer y resuélvela tú.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Resuelta.</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Superada.</translation>
    </message>
    <message>
        <source>It takes %1. Read why, and try again with fresh numbers.</source>
        <translation>El mínimo es %1. Lee las explicaciones y vuelve a intentarlo con números nuevos.</translation>
    </message>
    <message>
        <source>This page will be shown once its fault is mended.</source>
        <translation>Esta página se mostrará cuando se corrija su error.</translation>
    </message>
    <message>
        <source>Unsaved text is not being kept</source>
        <translation>No se está conservando el texto sin guardar</translation>
    </message>
    <message>
        <source>A lesson of up to %1 MB can be edited here. Edit this one in a text editor, and press Reload to try it.</source>
        <translation>Aquí se pueden editar lecciones de hasta %1 MB. Edita esta en un editor de texto y pulsa Recargar para probarla.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the lesson again as plain text in UTF-8.</source>
        <translation>Esto no es texto UTF-8. Vuelve a guardar la lección como texto sin formato en UTF-8.</translation>
    </message>
    <message>
        <source>Cannot edit %1</source>
        <translation>No se puede editar %1</translation>
    </message>
    <message>
        <source>This is the students&apos; copy of an assignment. Edit the lecturer&apos;s copy.</source>
        <translation>Esta es la copia de una tarea para los estudiantes. Edita la copia del docente.</translation>
    </message>
    <message>
        <source>The text that was not saved is back.</source>
        <translation>Se ha recuperado el texto sin guardar.</translation>
    </message>
    <message>
        <source>Students cannot open it until the fault on line %1 is mended.</source>
        <translation>Los estudiantes no podrán abrirla hasta que se corrija el error de la línea %1.</translation>
    </message>
    <message>
        <source>Save your lesson?</source>
        <translation>¿Guardar tu lección?</translation>
    </message>
    <message>
        <source>Saves the lesson, and then goes on.</source>
        <translation>Guarda la lección y continúa.</translation>
    </message>
    <message>
        <source>The lesson&apos;s file was read again.</source>
        <translation>Se ha vuelto a leer el archivo de la lección.</translation>
    </message>
    <message>
        <source>Go back to the file&apos;s text?</source>
        <translation>¿Volver al texto del archivo?</translation>
    </message>
    <message>
        <source>The text here has changes that are in no file. Undo brings them back, for as long as the lesson is being edited.</source>
        <translation>Este texto tiene cambios que no están en ningún archivo. Deshacer los recupera mientras la lección siga en edición.</translation>
    </message>
    <message>
        <source>Take the file&apos;s</source>
        <translation>Usar el del archivo</translation>
    </message>
    <message>
        <source>Replaces the text here.</source>
        <translation>Sustituye este texto.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Conservar el mío</translation>
    </message>
    <message>
        <source>%1 of %2 answered</source>
        <translation>Respondidas: %1 de %2</translation>
    </message>
    <message>
        <source>First try: %1 of %2</source>
        <translation>Primer intento: %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n page</source>
        <comment>%n pages</comment>
        <translation>
            <numerusform>%n página</numerusform>
            <numerusform>%n páginas</numerusform>
        </translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completada</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%1 de %2 resueltas</translation>
    </message>
    <message>
        <source>Copy a link</source>
        <translation>Copiar un enlace</translation>
    </message>
    <message>
        <source>With the address of your Neuron Lab web page, the link opens in a browser. Without one, it can still be pasted into Neuron Lab.</source>
        <translation>Con la dirección de tu página web de Neuron Lab, el enlace se abre en un navegador. Sin ella, aún se puede pegar en Neuron Lab.</translation>
    </message>
    <message>
        <source>Address of the web page</source>
        <translation>Dirección de la página web</translation>
    </message>
    <message>
        <source>The manual tells how to host the page.</source>
        <translation>El manual explica cómo alojar la página.</translation>
    </message>
    <message>
        <source>Puts the link on the clipboard.</source>
        <translation>Pone el enlace en el portapapeles.</translation>
    </message>
    <message>
        <source>Some numbers have changed</source>
        <translation>Algunos números han cambiado</translation>
    </message>
    <message>
        <source>Copied a link to this page of the lesson.</source>
        <translation>Se ha copiado un enlace a esta página de la lección.</translation>
    </message>
    <message>
        <source>Copied a link. It holds this experiment, with the rows and columns in use.</source>
        <translation>Se ha copiado un enlace. Contiene este experimento, con las filas y las columnas en uso.</translation>
    </message>
    <message>
        <source>Making the link</source>
        <translation>Creando el enlace</translation>
    </message>
    <message>
        <source>Cannot make a link</source>
        <translation>No se puede crear un enlace</translation>
    </message>
    <message>
        <source>Once the goals are met, the student reads:</source>
        <translation>Al alcanzar las metas, el estudiante lee:</translation>
    </message>
    <message>
        <source>There is not enough memory to check this lesson.</source>
        <translation>No hay memoria suficiente para comprobar esta lección.</translation>
    </message>
    <message>
        <source>That cannot be done</source>
        <translation>Eso no se puede hacer</translation>
    </message>
    <message>
        <source>Kept as scene %1.</source>
        <translation>Guardado como escena %1.</translation>
    </message>
    <message>
        <source>Kept as scene %1 of “%2”.</source>
        <translation>Guardado como escena %1 de «%2».</translation>
    </message>
    <message>
        <source>New here? Start the course</source>
        <translation>¿Primera vez? Empieza el curso</translation>
    </message>
    <message>
        <source>Go on with the course</source>
        <translation>Seguir con el curso</translation>
    </message>
    <message>
        <source>Mark a folder</source>
        <translation>Calificar una carpeta</translation>
    </message>
    <message>
        <source>Your copy, with the key</source>
        <translation>Tu copia, con el solucionario</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>None are chosen.</source>
        <translation>Sin elegir.</translation>
    </message>
    <message>
        <source>Each result is worked out again from your copy. No file in the folder is changed.</source>
        <translation>Cada resultado se vuelve a calcular a partir de tu copia. No se modifica ningún archivo de la carpeta.</translation>
    </message>
    <message>
        <source>What was set</source>
        <translation>Qué se pidió</translation>
    </message>
    <message>
        <source>A file of yours, or a lesson of the course.</source>
        <translation>Un archivo tuyo o una lección del curso.</translation>
    </message>
    <message>
        <source>An assignment or a lesson of yours</source>
        <translation>Una tarea o una lección tuya</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lección %1: %2</translation>
    </message>
    <message>
        <source>Choose your copy…</source>
        <translation>Elegir tu copia…</translation>
    </message>
    <message>
        <source>The copy that you kept for marking.</source>
        <translation>La copia que guardaste para calificar.</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>Folders within it are searched too.</source>
        <translation>También se busca en sus subcarpetas.</translation>
    </message>
    <message>
        <source>Choose the folder of hand-ins</source>
        <translation>Elige la carpeta de las entregas</translation>
    </message>
    <message>
        <source>Zip file…</source>
        <translation>Archivo zip…</translation>
    </message>
    <message>
        <source>All the hand-ins, as your course&apos;s system downloads them.</source>
        <translation>Todas las entregas, tal como se descargan de la plataforma de tu curso.</translation>
    </message>
    <message>
        <source>Zip archive (*.zip)</source>
        <translation>Archivo zip (*.zip)</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Calificar</translation>
    </message>
    <message>
        <source>Marks the hand-ins, and shows how the class did.</source>
        <translation>Califica las entregas y muestra los resultados del grupo.</translation>
    </message>
    <message>
        <source>What is to be marked?</source>
        <translation>¿Qué hay que calificar?</translation>
    </message>
    <message>
        <source>Choose your copy of the assignment, and the hand-ins.</source>
        <translation>Elige tu copia de la tarea y las entregas.</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Calificando</translation>
    </message>
    <message>
        <source>Cannot mark the hand-ins</source>
        <translation>No se pueden calificar las entregas</translation>
    </message>
    <message>
        <source>a page&apos;s text can have up to %1 bytes</source>
        <translation>el texto de una página puede tener hasta %1 bytes</translation>
    </message>
    <message>
        <source>this list or quotation is nested too deep. A line&apos;s marks, with their indent, can take up to %1 columns</source>
        <translation>esta lista o cita tiene demasiados niveles. Las marcas de una línea, con su sangría, pueden ocupar hasta %1 columnas</translation>
    </message>
    <message>
        <source>a page&apos;s text can have up to %1 lines, list items and table cells together</source>
        <translation>el texto de una página puede tener hasta %1 líneas, elementos de lista y celdas de tabla en total</translation>
    </message>
    <message>
        <source>This was tried: %1. It can be undone.</source>
        <translation>Ya se ha probado: %1. Se puede deshacer.</translation>
    </message>
    <message>
        <source>This may help, but trying it would have taken too long. It can be undone.</source>
        <translation>Puede ayudar, pero probarlo habría llevado demasiado tiempo. Se puede deshacer.</translation>
    </message>
    <message>
        <source>Makes this change. It can be undone.</source>
        <translation>Hace este cambio. Se puede deshacer.</translation>
    </message>
    <message>
        <source>Lessons that check your work, from one nerve cell to a network that reads your handwriting.</source>
        <translation>Lecciones que comprueban tu trabajo, desde una célula nerviosa hasta una red que lee tu letra.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Output activation</source>
        <translation>Activación de salida</translation>
    </message>
    <message>
        <source>Gives the model this as one more input.</source>
        <translation>Da esto al modelo como una entrada más.</translation>
    </message>
    <message>
        <source>Change the derived inputs</source>
        <translation>Cambiar las entradas derivadas</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprendizaje</translation>
    </message>
    <message>
        <source>None: wire it by hand</source>
        <translation>Ninguna: pesos a mano</translation>
    </message>
    <message>
        <source>By backpropagation</source>
        <translation>Retropropagación</translation>
    </message>
    <message>
        <source>Each step uses</source>
        <translation>Cada paso usa</translation>
    </message>
    <message>
        <source>How many rows are looked at before the weights change.</source>
        <translation>Cuántas filas se examinan antes de cambiar los pesos.</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Una fila</translation>
    </message>
    <message>
        <source>A batch of rows</source>
        <translation>Un lote de filas</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Todas las filas</translation>
    </message>
    <message>
        <source>Rows in a batch</source>
        <translation>Filas por lote</translation>
    </message>
    <message>
        <source>The last batch of an epoch takes what is left.</source>
        <translation>El último lote de una época toma las que quedan.</translation>
    </message>
    <message>
        <source>New random start</source>
        <translation>Nuevo inicio al azar</translation>
    </message>
    <message>
        <source>Start from zero</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>Restarts with the weights at 0, as many textbooks do.</source>
        <translation>Reinicia con los pesos en 0, como hacen muchos libros.</translation>
    </message>
    <message>
        <source>Optimiser, penalties</source>
        <translation>Optimización</translation>
    </message>
    <message>
        <source>Momentum and other ways to speed the descent, schedules for the rate, and ways to keep it from memorising.</source>
        <translation>El momento y otras formas de acelerar el descenso, planes para la tasa y penalizaciones para evitar que memorice.</translation>
    </message>
    <message>
        <source>Textbook conventions</source>
        <translation>Convenciones del libro</translation>
    </message>
    <message>
        <source>Books differ. Match yours here.</source>
        <translation>Los libros no coinciden. Elige aquí las del tuyo.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Más ajustes</translation>
    </message>
    <message>
        <source>Scaling, held-out rows, limits and seeds.</source>
        <translation>Escalado, filas reservadas, límites y semillas.</translation>
    </message>
    <message>
        <source>Training.</source>
        <translation>Entrenando.</translation>
    </message>
    <message>
        <source>Each wrong row moves the boundary, to get onto the right side of it.</source>
        <translation>Cada fila que falla mueve la frontera para quedar en el lado que le toca.</translation>
    </message>
    <message>
        <source>The pocket keeps the weights that got the most rows right.</source>
        <translation>El bolsillo guarda los pesos que más filas han acertado.</translation>
    </message>
    <message>
        <source>On a mistake, the right class gains the row and the winner loses it.</source>
        <translation>Tras un fallo, la fila se suma a la clase correcta y se resta a la ganadora.</translation>
    </message>
    <message>
        <source>Each row is added to the weights, times its target.</source>
        <translation>Cada fila se suma a los pesos, multiplicada por su objetivo.</translation>
    </message>
    <message>
        <source>Each step aims downhill on the loss.</source>
        <translation>Cada paso busca que baje la pérdida.</translation>
    </message>
    <message>
        <source>Draw your data.</source>
        <translation>Dibuja tus datos.</translation>
    </message>
    <message>
        <source>Click the plot to add a point, or drag to spray. The list above the plot picks the class, or moves and erases. Play works meanwhile.</source>
        <translation>Haz clic en el gráfico para añadir un punto, o arrastra para esparcir varios. Con la lista de arriba eliges la clase, o mueves y borras. Puedes ejecutar mientras tanto.</translation>
    </message>
    <message>
        <source>About these data.</source>
        <translation>Sobre estos datos.</translation>
    </message>
    <message>
        <source>Every row is right.</source>
        <translation>Todas las filas están bien.</translation>
    </message>
    <message>
        <source>These weights already solve it. Click a row to follow it through the neuron, or take a new random start to watch it learn.</source>
        <translation>Estos pesos ya lo resuelven. Haz clic en una fila para seguirla por la neurona, o prueba un nuevo inicio al azar para verla aprender.</translation>
    </message>
    <message>
        <source>Ready.</source>
        <translation>Todo listo.</translation>
    </message>
    <message>
        <source>Change a weight, or press Play to fit the target.</source>
        <translation>Cambia un peso, o pulsa Ejecutar para ajustar el objetivo.</translation>
    </message>
    <message numerus="yes">
        <source>%n row is wrong.</source>
        <comment>%n rows are wrong.</comment>
        <translation>
            <numerusform>%n fila está mal.</numerusform>
            <numerusform>%n filas están mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag the line to put that right, or press Step and watch the neuron learn.</source>
        <translation>Arrastra la recta para corregirlo, o pulsa Paso y mira cómo aprende la neurona.</translation>
    </message>
    <message>
        <source>Press Play and watch it learn, or Phase to follow one step.</source>
        <translation>Pulsa Ejecutar y mira cómo aprende, o Fase para seguir un paso.</translation>
    </message>
    <message>
        <source>The model is the limit.</source>
        <translation>El límite es el modelo.</translation>
    </message>
    <message>
        <source>No %1 separates these classes, so no rate gets every row right. That takes a hidden layer.</source>
        <translation>No existe %1 que separe estas clases, así que ninguna tasa acierta todas las filas. Hace falta una capa oculta.</translation>
    </message>
    <message>
        <source>Side by side.</source>
        <translation>Lado a lado.</translation>
    </message>
    <message>
        <source>Every lane has the same start, and differs only as its name says.</source>
        <translation>Todos los carriles tienen el mismo inicio y solo difieren en lo que dice su nombre.</translation>
    </message>
    <message>
        <source>Each lane draws the start that suits it, and differs only as its name says.</source>
        <translation>Cada carril sortea el inicio que le conviene y solo difiere en lo que dice su nombre.</translation>
    </message>
    <message>
        <source>Restart and Play to watch.</source>
        <translation>Pulsa Reiniciar y Ejecutar para verlo.</translation>
    </message>
    <message>
        <source>What theory says.</source>
        <translation>Lo que dice la teoría.</translation>
    </message>
    <message>
        <source>A fair race.</source>
        <translation>Una carrera justa.</translation>
    </message>
    <message>
        <source>Every rate has the same start and the same order of rows. Restart and Play to watch it, or click a small picture to open that run.</source>
        <translation>Todas las tasas tienen el mismo inicio y el mismo orden de filas. Pulsa Reiniciar y Ejecutar para verla, o haz clic en una miniatura para abrir esa ejecución.</translation>
    </message>
    <message>
        <source>Trying row %1.</source>
        <translation>Probando la fila %1.</translation>
    </message>
    <message>
        <source>Trying your own inputs.</source>
        <translation>Probando tus propias entradas.</translation>
    </message>
    <message>
        <source>Nothing is learned from this.</source>
        <translation>De esto no se aprende nada.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Te toca.</translation>
    </message>
    <message>
        <source>What will come out?</source>
        <translation>¿Qué saldrá?</translation>
    </message>
    <message>
        <source>1. Pick the rows.</source>
        <translation>1. Elegir las filas.</translation>
    </message>
    <message>
        <source>The diagram follows the first of them, row %1.</source>
        <translation>El diagrama sigue la primera, la fila %1.</translation>
    </message>
    <message>
        <source>1. Pick a row.</source>
        <translation>1. Elegir una fila.</translation>
    </message>
    <message>
        <source>Row %1 goes in. What will come out?</source>
        <translation>Entra la fila %1. ¿Qué saldrá?</translation>
    </message>
    <message>
        <source>2. Forward.</source>
        <translation>2. Hacia delante.</translation>
    </message>
    <message>
        <source>Layer %1 of %2: each neuron sums its inputs, and hands its output on.</source>
        <translation>Capa %1 de %2: cada neurona suma sus entradas y transmite su salida.</translation>
    </message>
    <message>
        <source>2. Sum.</source>
        <translation>2. Sumar.</translation>
    </message>
    <message>
        <source>Each input is multiplied by its weight, and the products are added up.</source>
        <translation>Cada entrada se multiplica por su peso y se suman los productos.</translation>
    </message>
    <message>
        <source>3. Compare.</source>
        <translation>3. Comparar.</translation>
    </message>
    <message>
        <source>3. Loss.</source>
        <translation>3. Pérdida.</translation>
    </message>
    <message>
        <source>4. Backward.</source>
        <translation>4. Hacia atrás.</translation>
    </message>
    <message>
        <source>It starts at the outputs: each one&apos;s %1 says how its sum bears on the loss.</source>
        <translation>Se empieza por las salidas: el %1 de cada una dice cómo influye su suma en la pérdida.</translation>
    </message>
    <message>
        <source>A layer back: each neuron&apos;s %1 is what comes back along its wires, times its slope.</source>
        <translation>Una capa más atrás: el %1 de cada neurona es lo que vuelve por sus conexiones, por su pendiente.</translation>
    </message>
    <message>
        <source>5. Update.</source>
        <translation>5. Actualizar.</translation>
    </message>
    <message>
        <source>4. Update.</source>
        <translation>4. Actualizar.</translation>
    </message>
    <message numerus="yes">
        <source>Next: %n row at once.</source>
        <comment>Next: %n rows at once.</comment>
        <translation>
            <numerusform>Ahora: %n fila a la vez.</numerusform>
            <numerusform>Ahora: %n filas a la vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next: row %1.</source>
        <translation>Ahora: fila %1.</translation>
    </message>
    <message>
        <source>How does %1 change the loss?</source>
        <translation>¿Cómo influye %1 en la pérdida?</translation>
    </message>
    <message>
        <source>Its effect travels along the coloured paths. Each phase brings one factor.</source>
        <translation>Su efecto viaja por los caminos de color. Cada fase aporta un factor.</translation>
    </message>
    <message>
        <source>Step against the slope.</source>
        <translation>Un paso contra la pendiente.</translation>
    </message>
    <message>
        <source>Every other weight takes its own step at the same time.</source>
        <translation>Todos los demás pesos dan su propio paso al mismo tiempo.</translation>
    </message>
    <message>
        <source>Multiply the slopes along the way.</source>
        <translation>Multiplica las pendientes del camino.</translation>
    </message>
    <message>
        <source>The result is negative, so a slightly larger %1 lowers the loss.</source>
        <translation>El resultado es negativo, así que aumentar un poco %1 reduce la pérdida.</translation>
    </message>
    <message>
        <source>The result is positive, so a slightly smaller %1 lowers the loss.</source>
        <translation>El resultado es positivo, así que disminuir un poco %1 reduce la pérdida.</translation>
    </message>
    <message>
        <source>The result is 0, so the loss is level here as %1 moves.</source>
        <translation>El resultado es 0, así que aquí la pérdida no varía al mover %1.</translation>
    </message>
    <message>
        <source>From %1 to the loss.</source>
        <translation>De %1 a la pérdida.</translation>
    </message>
    <message>
        <source>How much the loss moves when this neuron does, by every path.</source>
        <translation>Cuánto se mueve la pérdida cuando se mueve esta neurona, por todos los caminos.</translation>
    </message>
    <message>
        <source>Through %1.</source>
        <translation>A través de %1.</translation>
    </message>
    <message>
        <source>How much its output moves when its sum does: the activation&apos;s slope.</source>
        <translation>Cuánto se mueve su salida cuando se mueve su suma: la pendiente de la activación.</translation>
    </message>
    <message>
        <source>Into %1.</source>
        <translation>Hasta %1.</translation>
    </message>
    <message>
        <source>How much what goes into its activation moves when %1 does.</source>
        <translation>Cuánto se mueve lo que entra en su activación cuando se mueve %1.</translation>
    </message>
    <message>
        <source>Over all its outputs, the loss is %1.</source>
        <translation>Entre todas sus salidas, la pérdida es %1.</translation>
    </message>
    <message>
        <source>In standard units, it answers %1, and the target is %2.</source>
        <translation>En unidades estándar, responde %1 y el objetivo es %2.</translation>
    </message>
    <message>
        <source>It answers %1, and the target is %2.</source>
        <translation>Responde %1 y el objetivo es %2.</translation>
    </message>
    <message>
        <source>It answers %1, but the class is %2.</source>
        <translation>Responde %1, pero la clase es %2.</translation>
    </message>
    <message>
        <source>It answers %1, which is right.</source>
        <translation>Responde %1, y acierta.</translation>
    </message>
    <message>
        <source>It is undecided, which counts as a mistake.</source>
        <translation>Queda indecisa, lo que cuenta como fallo.</translation>
    </message>
    <message>
        <source>It is a tie, which counts as a mistake.</source>
        <translation>Hay empate, lo que cuenta como fallo.</translation>
    </message>
    <message>
        <source>The neuron fires, but it should rest.</source>
        <translation>La neurona dispara, pero debería reposar.</translation>
    </message>
    <message>
        <source>The neuron rests, but it should fire.</source>
        <translation>La neurona reposa, pero debería disparar.</translation>
    </message>
    <message>
        <source>The output fires, but it should rest.</source>
        <translation>La salida dispara, pero debería reposar.</translation>
    </message>
    <message>
        <source>The output rests, but it should fire.</source>
        <translation>La salida reposa, pero debería disparar.</translation>
    </message>
    <message>
        <source>The neuron fires, as it should.</source>
        <translation>La neurona dispara, como debe.</translation>
    </message>
    <message>
        <source>The neuron rests, as it should.</source>
        <translation>La neurona reposa, como debe.</translation>
    </message>
    <message>
        <source>The output fires, as it should.</source>
        <translation>La salida dispara, como debe.</translation>
    </message>
    <message>
        <source>The output rests, as it should.</source>
        <translation>La salida reposa, como debe.</translation>
    </message>
    <message>
        <source>At a rate of 0, nothing changes.</source>
        <translation>Con una tasa de 0, nada cambia.</translation>
    </message>
    <message>
        <source>Nothing changes.</source>
        <translation>Nada cambia.</translation>
    </message>
    <message>
        <source>Each weight moves in proportion to its neuron&apos;s %1 times its input.</source>
        <translation>Cada peso se mueve en proporción al %1 de su neurona por su entrada.</translation>
    </message>
    <message>
        <source>Every row asks for its own change, and the step makes them together.</source>
        <translation>Cada fila pide su propio cambio, y el paso los aplica todos juntos.</translation>
    </message>
    <message>
        <source>The weights move as the arithmetic shows.</source>
        <translation>Los pesos se mueven como indican los cálculos.</translation>
    </message>
    <message>
        <source>The update moves this row towards firing.</source>
        <translation>La actualización hace más fácil disparar con esta fila.</translation>
    </message>
    <message>
        <source>The update moves this row towards resting.</source>
        <translation>La actualización hace más fácil reposar con esta fila.</translation>
    </message>
    <message>
        <source>The update moves this row&apos;s output up.</source>
        <translation>La actualización sube la salida de esta fila.</translation>
    </message>
    <message>
        <source>The update moves this row&apos;s output down.</source>
        <translation>La actualización baja la salida de esta fila.</translation>
    </message>
    <message>
        <source>Every row is right, with no training.</source>
        <translation>Todas las filas están bien, sin entrenar.</translation>
    </message>
    <message>
        <source>Trying remedies…</source>
        <translation>Probando remedios…</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>objetivo %1</translation>
    </message>
    <message>
        <source>(scaled)</source>
        <translation>(escalado)</translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation>pérdida %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pixel</source>
        <comment>%n pixels</comment>
        <translation>
            <numerusform>%n píxel</numerusform>
            <numerusform>%n píxeles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fijo</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>All the neurons and their wires.</source>
        <translation>Todas las neuronas y sus conexiones.</translation>
    </message>
    <message>
        <source>Build it for me</source>
        <translation>Constrúyela</translation>
    </message>
    <message>
        <source>Wires step neurons that get this truth table right, with no training.</source>
        <translation>Conecta neuronas de escalón que cumplen esta tabla de verdad, sin entrenar.</translation>
    </message>
    <message>
        <source>Build a network</source>
        <translation>Construir una red</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>Añadir capa</translation>
    </message>
    <message>
        <source>Adds a hidden layer before the output, and restarts the run.</source>
        <translation>Añade una capa oculta antes de la salida y reinicia la ejecución.</translation>
    </message>
    <message>
        <source>Remove layer</source>
        <translation>Quitar capa</translation>
    </message>
    <message>
        <source>Removes the last hidden layer.</source>
        <translation>Quita la última capa oculta.</translation>
    </message>
    <message>
        <source>Change the layers</source>
        <translation>Cambiar las capas</translation>
    </message>
    <message>
        <source>%1. Click to type; drag or scroll to nudge.</source>
        <translation>%1. Haz clic para escribir; arrastra o gira la rueda para afinar.</translation>
    </message>
    <message>
        <source>Click a neuron to open it.</source>
        <translation>Haz clic en una neurona para abrirla.</translation>
    </message>
    <message>
        <source>A square shows a neuron&apos;s weights; click to open it.</source>
        <translation>Cada cuadro muestra los pesos de una neurona; haz clic para abrirla.</translation>
    </message>
    <message>
        <source>A square maps a neuron&apos;s output over the plot; click to open it.</source>
        <translation>Cada cuadro es el mapa de la salida de una neurona; haz clic para abrirla.</translation>
    </message>
    <message>
        <source>Scroll or drag a layer for the rest.</source>
        <translation>Desplaza o arrastra una capa para ver el resto.</translation>
    </message>
    <message>
        <source>Click a weight to follow it to the loss.</source>
        <translation>Haz clic en un peso para seguirlo hasta la pérdida.</translation>
    </message>
    <message>
        <source>Click or drag a wire to change it.</source>
        <translation>Haz clic en una conexión o arrástrala para cambiarla.</translation>
    </message>
    <message>
        <source>raw %1</source>
        <translation>original %1</translation>
    </message>
    <message>
        <source>%1, raw %2</source>
        <translation>%1, original %2</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>mal</translation>
    </message>
    <message>
        <source>right</source>
        <translation>bien</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>Neurona</translation>
    </message>
    <message>
        <source>Joins its inputs by</source>
        <translation>Combina sus entradas con</translation>
    </message>
    <message>
        <source>How the weighted inputs become one number.</source>
        <translation>Cómo se reducen a un solo número las entradas ponderadas.</translation>
    </message>
    <message>
        <source>What turns that number into the output.</source>
        <translation>Lo que convierte ese número en la salida.</translation>
    </message>
    <message>
        <source>Inputs shown</source>
        <translation>Entradas mostradas</translation>
    </message>
    <message>
        <source>Scroll to reach the other inputs.</source>
        <translation>Desplaza para ver las demás entradas.</translation>
    </message>
    <message>
        <source>Change how inputs join</source>
        <translation>Cambiar la combinación</translation>
    </message>
    <message>
        <source>Change activation</source>
        <translation>Cambiar la activación</translation>
    </message>
    <message>
        <source>One neuron, with all its numbers.</source>
        <translation>Una neurona, con todos sus números.</translation>
    </message>
    <message>
        <source>Neuron shown</source>
        <translation>Neurona mostrada</translation>
    </message>
    <message>
        <source>Which of the network&apos;s neurons this is.</source>
        <translation>Cuál de las neuronas de la red es esta.</translation>
    </message>
    <message>
        <source>Add a hidden layer</source>
        <translation>Añadir capa oculta</translation>
    </message>
    <message>
        <source>Puts a layer of neurons before this one, which makes a network.</source>
        <translation>Pone una capa de neuronas antes de esta, y así se forma una red.</translation>
    </message>
    <message>
        <source>How much %1 counts. Click to type; drag or scroll to nudge.</source>
        <translation>Cuánto cuenta %1. Haz clic para escribir; arrastra o gira la rueda para afinar.</translation>
    </message>
    <message>
        <source>Change %1 to see how the neuron answers. The data stay as they are.</source>
        <translation>Cambia %1 para ver cómo responde la neurona. Los datos no cambian.</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>sesgo</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>umbral</translation>
    </message>
    <message>
        <source>Added to the sum. The larger it is, the sooner the neuron fires.</source>
        <translation>Se añade a la suma. Cuanto mayor es, antes dispara la neurona.</translation>
    </message>
    <message>
        <source>What the sum must reach for the neuron to fire.</source>
        <translation>Lo que debe alcanzar la suma para que la neurona dispare.</translation>
    </message>
    <message>
        <source>Click a number to type it, or drag a wire up and down.</source>
        <translation>Haz clic en un número para escribirlo, o arrastra una conexión en vertical.</translation>
    </message>
    <message>
        <source>Inputs %1 to %2 of %3.</source>
        <translation>Entradas %1 a %2 de %3.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Your notes on this scene. The wheel scrolls them.</source>
        <translation>Tus notas sobre esta escena. La rueda las desplaza.</translation>
    </message>
    <message>
        <source>There are no notes on this.</source>
        <translation>No hay notas sobre esto.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>This is the last scene.</source>
        <translation>Esta es la última escena.</translation>
    </message>
    <message>
        <source>That point could mark decimals or thousands. Use a comma, or none.</source>
        <translation>Ese punto podría separar decimales o miles. Usa una coma, o quítalo.</translation>
    </message>
    <message>
        <source>That comma could mark decimals or thousands. Use a point, or none.</source>
        <translation>Esa coma podría marcar decimales o miles. Usa un punto, o nada.</translation>
    </message>
    <message>
        <source>Type a number, such as 0.5 or −2.</source>
        <translation>Escribe un número, como 0.5 o −2.</translation>
    </message>
    <message>
        <source>Type a whole number.</source>
        <translation>Escribe un número entero.</translation>
    </message>
    <message>
        <source>The least is %1.</source>
        <translation>El mínimo es %1.</translation>
    </message>
    <message>
        <source>The most is %1.</source>
        <translation>El máximo es %1.</translation>
    </message>
    <message>
        <source>Opening the link</source>
        <translation>Abriendo el enlace</translation>
    </message>
    <message>
        <source>Cannot open the link</source>
        <translation>No se puede abrir el enlace</translation>
    </message>
    <message>
        <source>Only a link can be pasted here. Cells go on the Experiment tab.</source>
        <translation>Aquí solo se puede pegar un enlace. Las celdas van en la pestaña Experimento.</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>Celdas pegadas</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>Open data, an experiment or a lesson</source>
        <translation>Abrir datos, un experimento o una lección</translation>
    </message>
    <message>
        <source>Data, experiments and lessons (*.csv *.xlsx *.tsv *.tab *.txt *.data *.dat *.arff *%1 *%2)</source>
        <translation>Datos, experimentos y lecciones (*.csv *.xlsx *.tsv *.tab *.txt *.data *.dat *.arff *%1 *%2)</translation>
    </message>
    <message>
        <source>Type the weights</source>
        <translation>Escribir los pesos</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Wipes the pad. So does the right mouse button.</source>
        <translation>Limpia la pizarra. El botón derecho del ratón hace lo mismo.</translation>
    </message>
    <message>
        <source>Draw a digit, and see the outputs respond.</source>
        <translation>Dibuja un dígito y mira cómo responden las salidas.</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>Shift+arrows draw; Enter joins; 0 to 9 try a row; Delete wipes</source>
        <translation>Mayús+flechas dibuja; Intro une; 0 a 9 prueban una fila; Supr borra</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Your digit</source>
        <translation>Tu dígito</translation>
    </message>
    <message>
        <source>%1 is taken for %2.</source>
        <translation>%1: se lee como %2.</translation>
    </message>
    <message>
        <source>%1 goes in.</source>
        <translation>%1: entra en el modelo.</translation>
    </message>
    <message>
        <source>Draw a digit here</source>
        <translation>Dibuja aquí un dígito</translation>
    </message>
    <message>
        <source>What goes in:</source>
        <translation>Lo que entra:</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>your digit, centred</source>
        <translation>tu dígito, centrado</translation>
    </message>
    <message>
        <source>Setting up “%1”</source>
        <translation>Preparando «%1»</translation>
    </message>
    <message>
        <source>Cannot show “%1”</source>
        <translation>No se puede mostrar «%1»</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Lista del grupo</translation>
    </message>
    <message>
        <source>It tells who is missing.</source>
        <translation>Permite saber quién falta.</translation>
    </message>
    <message>
        <source>Choose a list…</source>
        <translation>Elegir lista…</translation>
    </message>
    <message>
        <source>A table of names and ids, as Moodle or Canvas exports it.</source>
        <translation>Una tabla de nombres e identificadores, como la exportan Moodle o Canvas.</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx)</source>
        <translation>Tablas (*.csv *.tsv *.txt *.xlsx)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Does without a list.</source>
        <translation>Prescinde de la lista.</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Velocidad máxima</translation>
    </message>
    <message numerus="yes">
        <source>%n phase a second</source>
        <comment>%n phases a second</comment>
        <translation>
            <numerusform>%n fase/s</numerusform>
            <numerusform>%n fases/s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step a second</source>
        <comment>%n steps a second</comment>
        <translation>
            <numerusform>%n paso/s</numerusform>
            <numerusform>%n pasos/s</numerusform>
        </translation>
    </message>
    <message>
        <source>Pen, spotlight and zoom</source>
        <translation>Lápiz, foco y zoom</translation>
    </message>
    <message>
        <source>Pointing changes nothing. U lets the mouse edit.</source>
        <translation>Señalar no cambia nada. U permite editar con el ratón.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Checks your numbers or, after the last, goes on.</source>
        <translation>Comprueba tus números o, tras el último, continúa.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Shows this answer.</source>
        <translation>Muestra esta respuesta.</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Hides the coming step, for you to work it out.</source>
        <translation>Oculta el próximo paso para que lo calcules tú.</translation>
    </message>
    <message>
        <source>Your turn: row %1</source>
        <translation>Te toca: fila %1</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>Próxima fila</translation>
    </message>
    <message>
        <source>Three digits will do.</source>
        <translation>Bastan tres cifras.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Todavía no.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predecir</translation>
    </message>
    <message>
        <source>Type a row. An empty cell is filled as in training.</source>
        <translation>Escribe una fila. Las celdas vacías se rellenan como en el entrenamiento.</translation>
    </message>
    <message>
        <source>This row&apos;s %1.</source>
        <translation>El valor de %1 en esta fila.</translation>
    </message>
    <message>
        <source>Closes this dialog.</source>
        <translation>Cierra este diálogo.</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Your experiment</source>
        <translation>Tu experimento</translation>
    </message>
    <message>
        <source>PageUp or Esc brings your views back.</source>
        <translation>RePág o Esc recupera tus vistas.</translation>
    </message>
    <message>
        <source>That was the last page.</source>
        <translation>Esa era la última página.</translation>
    </message>
    <message>
        <source>That was the last scene.</source>
        <translation>Esa era la última escena.</translation>
    </message>
    <message>
        <source>F5 or Space pauses.</source>
        <translation>F5 o Espacio pausa.</translation>
    </message>
    <message>
        <source>F5 or Space plays.</source>
        <translation>F5 o Espacio ejecuta.</translation>
    </message>
    <message>
        <source>F5 or Space plays the run from its start.</source>
        <translation>F5 o Espacio ejecuta desde el inicio.</translation>
    </message>
    <message>
        <source>PageDown goes on a little at a time. Hold it for the next scene.</source>
        <translation>AvPág avanza poco a poco. Mantenla pulsada para pasar de escena.</translation>
    </message>
    <message>
        <source>PageDown goes on a little at a time.</source>
        <translation>AvPág avanza poco a poco.</translation>
    </message>
    <message>
        <source>PageDown plays the run.</source>
        <translation>AvPág ejecuta.</translation>
    </message>
    <message>
        <source>PageDown plays the run from its start.</source>
        <translation>AvPág ejecuta desde el inicio.</translation>
    </message>
    <message>
        <source>Another press goes to the next scene.</source>
        <translation>Otra pulsación pasa a la escena siguiente.</translation>
    </message>
    <message>
        <source>PageDown goes to the next scene.</source>
        <translation>AvPág pasa a la escena siguiente.</translation>
    </message>
    <message>
        <source>Question %1 of %2.</source>
        <translation>Pregunta %1 de %2.</translation>
    </message>
    <message>
        <source>To do:</source>
        <translation>Por hacer:</translation>
    </message>
    <message>
        <source>This scene cannot be shown. %1</source>
        <translation>No se puede mostrar esta escena. %1</translation>
    </message>
    <message>
        <source>This is a copy of “%1”. Ctrl+Shift+K updates the scene from it.</source>
        <translation>Esto es una copia de «%1». Ctrl+Mayús+K actualiza la escena con ella.</translation>
    </message>
    <message>
        <source>Type any rate of 0 or more.</source>
        <translation>Escribe cualquier tasa mayor o igual que 0.</translation>
    </message>
    <message>
        <source>Change the rate</source>
        <translation>Cambiar la tasa</translation>
    </message>
    <message>
        <source>The pen, the spotlight and the zoom.</source>
        <translation>El lápiz, el foco y el zoom.</translation>
    </message>
    <message>
        <source>Previous scene</source>
        <translation>Escena anterior</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>Escena siguiente</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>%1 (baseline %2)</source>
        <translation>%1 (referencia %2)</translation>
    </message>
    <message>
        <source>Separable: a %1 parts the classes.</source>
        <translation>Separable: %1 separa las clases.</translation>
    </message>
    <message>
        <source>This step neuron was checked on every training row:</source>
        <translation>Esta neurona de escalón se ha comprobado en todas las filas de entrenamiento:</translation>
    </message>
    <message>
        <source>There is no bound on the mistakes here.</source>
        <translation>Aquí no hay cota para los fallos.</translation>
    </message>
    <message>
        <source>So the perceptron rule must stop. With the longest row R and the widest margin γ, it makes at most</source>
        <translation>Por tanto, la regla del perceptrón tiene que parar. Si R es la fila más larga y γ el margen más ancho, comete como mucho</translation>
    </message>
    <message>
        <source>(R ÷ γ)² = (%1 ÷ %2)² ≈ %3 mistakes. This run has made %4.</source>
        <translation>(R ÷ γ)² = (%1 ÷ %2)² ≈ %3 fallos. Esta ejecución lleva %4.</translation>
    </message>
    <message>
        <source>Not separable: no %1 parts the classes.</source>
        <translation>No separable: no existe %1 que separe las clases.</translation>
    </message>
    <message>
        <source>To be right, a neuron would have to meet all of these:</source>
        <translation>Para acertar, una neurona tendría que cumplir todo esto:</translation>
    </message>
    <message>
        <source>Row %1:   %2</source>
        <translation>Fila %1:   %2</translation>
    </message>
    <message>
        <source>%1 × row %2</source>
        <translation>%1 × fila %2</translation>
    </message>
    <message>
        <source>One point lies between rows that must rest, and also between rows that must fire. It cannot be on both sides:</source>
        <translation>Hay un punto que está entre filas que deben reposar y también entre filas que deben disparar. No puede quedar a ambos lados:</translation>
    </message>
    <message>
        <source>Separable?</source>
        <translation>¿Separable?</translation>
    </message>
    <message>
        <source>Use these weights</source>
        <translation>Usar estos pesos</translation>
    </message>
    <message>
        <source>Gives the neuron the weights that separate the classes.</source>
        <translation>Da a la neurona los pesos que separan las clases.</translation>
    </message>
    <message>
        <source>Separability</source>
        <translation>Separabilidad</translation>
    </message>
    <message>
        <source>One neuron can learn two classes only if something flat lies between them.</source>
        <translation>Una neurona solo puede aprender dos clases si entre ellas cabe algo plano.</translation>
    </message>
    <message>
        <source>Lines of the proof</source>
        <translation>Líneas de la demostración</translation>
    </message>
    <message>
        <source>Whether one neuron can learn these classes at all, with the proof.</source>
        <translation>Si una sola neurona puede aprender estas clases, con la demostración.</translation>
    </message>
    <message>
        <source>Use the separating weights</source>
        <translation>Usar los pesos que separan</translation>
    </message>
    <message>
        <source>Undecided.</source>
        <translation>Sin decidir.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>No answer could be found and verified in the time allowed. Fewer inputs or rows would help.</source>
        <translation>No se ha podido hallar y verificar una respuesta en el tiempo permitido. Ayudaría usar menos entradas o menos filas.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>columna %1</translation>
    </message>
    <message>
        <source>too large</source>
        <translation>muy grande</translation>
    </message>
    <message>
        <source>A race needs a lane.</source>
        <translation>Una carrera necesita algún carril.</translation>
    </message>
    <message>
        <source>Rows wrong at each rate</source>
        <translation>Filas falladas con cada tasa</translation>
    </message>
    <message>
        <source>Loss at each rate</source>
        <translation>Pérdida con cada tasa</translation>
    </message>
    <message>
        <source>Rows wrong</source>
        <translation>Filas falladas</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Variance unexplained</source>
        <translation>Varianza no explicada</translation>
    </message>
    <message>
        <source>Gives each factor of ten the same height.</source>
        <translation>Da la misma altura a cada factor de diez.</translation>
    </message>
    <message>
        <source>Curves of the race</source>
        <translation>Curvas de la carrera</translation>
    </message>
    <message>
        <source>Rates of the race</source>
        <translation>Tasas de la carrera</translation>
    </message>
    <message>
        <source>The error in each lane.</source>
        <translation>El error en cada carril.</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>tasa</translation>
    </message>
    <message>
        <source>Rate over time</source>
        <translation>Evolución de la tasa</translation>
    </message>
    <message>
        <source>Curve of the rate</source>
        <translation>Curva de la tasa</translation>
    </message>
    <message>
        <source>How a schedule, a warm-up or your edits have changed the learning rate.</source>
        <translation>Cómo han cambiado la tasa de aprendizaje un plan, un calentamiento o tus ediciones.</translation>
    </message>
    <message>
        <source>Rate: %1 at the start, %2 now.</source>
        <translation>Tasa: %1 al inicio, %2 ahora.</translation>
    </message>
    <message>
        <source>“%1” could be one rate or two. Use a point, or a space after the comma.</source>
        <translation>«%1» podría ser una tasa o dos. Usa un punto, o un espacio tras la coma.</translation>
    </message>
    <message>
        <source>A rate is a number of 0 or more, not “%1”.</source>
        <translation>Una tasa es un número mayor o igual que 0, no «%1».</translation>
    </message>
    <message>
        <source>Up to %1 rates can race, not %2.</source>
        <translation>Pueden competir hasta %1 tasas, no %2.</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>Tasas</translation>
    </message>
    <message>
        <source>Up to 8 rates to race. Leave it empty for five that suit this model.</source>
        <translation>Hasta 8 tasas para la carrera. Déjalo vacío para usar cinco adecuadas a este modelo.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written.</source>
        <translation>No se puede escribir en la carpeta %1.</translation>
    </message>
    <message>
        <source>There is not enough memory to write a copy of it.</source>
        <translation>No hay memoria suficiente para escribir una copia.</translation>
    </message>
    <message>
        <source>The work changes what the page does not allow.</source>
        <translation>El trabajo cambia algo que la página no permite cambiar.</translation>
    </message>
    <message>
        <source>This change drops rows that you made by hand. Rows belong to the step at which they were made, so other data drop them, and so does a change at an earlier step.</source>
        <translation>Este cambio descarta filas que hiciste a mano. Las filas pertenecen al paso en que se crearon, así que se pierden al cambiar de datos o al hacer un cambio en un paso anterior.</translation>
    </message>
    <message>
        <source>Keep the rows that you made?</source>
        <translation>¿Conservar las filas que hiciste?</translation>
    </message>
    <message>
        <source>Drop them</source>
        <translation>Descartarlas</translation>
    </message>
    <message>
        <source>Goes on without them. Undo still brings them back.</source>
        <translation>Sigue sin ellas. Aún puedes recuperarlas con Deshacer.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Conservarlas</translation>
    </message>
    <message>
        <source>Takes the change back.</source>
        <translation>Deshace el cambio.</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>clase %1</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>a %1</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>reservadas</translation>
    </message>
    <message>
        <source>Change row %1</source>
        <translation>Cambiar la fila %1</translation>
    </message>
    <message>
        <source>target</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>Row %1, held out from training</source>
        <translation>Fila %1, reservada: no se entrena con ella</translation>
    </message>
    <message>
        <source>%1, scaled to %2</source>
        <translation>%1, escalado a %2</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Clase: %1</translation>
    </message>
    <message>
        <source>Click to send it through the diagram; double-click to edit.</source>
        <translation>Haz clic para pasarla por el diagrama; doble clic para editar.</translation>
    </message>
    <message>
        <source>Click to flip this output.</source>
        <translation>Haz clic para invertir esta salida.</translation>
    </message>
    <message>
        <source>The row&apos;s number.</source>
        <translation>El número de la fila.</translation>
    </message>
    <message>
        <source>The output that it should give: %1, %2.</source>
        <translation>La salida que debería dar: %1, %2.</translation>
    </message>
    <message>
        <source>The output that it should give.</source>
        <translation>La salida que debería dar.</translation>
    </message>
    <message>
        <source>The weighted inputs, joined.</source>
        <translation>Las entradas ponderadas, combinadas.</translation>
    </message>
    <message>
        <source>The output that it gives now. A cross marks a wrong one.</source>
        <translation>La salida que da ahora. Una cruz indica que es incorrecta.</translation>
    </message>
    <message>
        <source>00/00 inputs</source>
        <translation>00/00 entradas</translation>
    </message>
    <message>
        <source>Each row, and the answer to it. Double-click a cell to change it; right-click to add or erase.</source>
        <translation>Cada fila y su respuesta. Haz doble clic en una celda para cambiarla, o clic derecho para añadir o borrar.</translation>
    </message>
    <message>
        <source>Each row, and the answer to it.</source>
        <translation>Cada fila y su respuesta.</translation>
    </message>
    <message>
        <source>Add a row like this one</source>
        <translation>Añadir una fila como esta</translation>
    </message>
    <message>
        <source>Erase this row</source>
        <translation>Borrar esta fila</translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation>Añadir una entrada</translation>
    </message>
    <message numerus="yes">
        <source>%1/%n input</source>
        <comment>%1/%n inputs</comment>
        <translation>
            <numerusform>%1/%n entrada</numerusform>
            <numerusform>%1/%n entradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows %1 to %2 of %3</source>
        <translation>Filas %1 a %2 de %3</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>validación</translation>
    </message>
    <message>
        <source>edit</source>
        <translation>edición</translation>
    </message>
    <message>
        <source>best: after %1</source>
        <translation>mejor: tras %1</translation>
    </message>
    <message>
        <source>Epoch %1, step %2</source>
        <translation>Época %1, paso %2</translation>
    </message>
    <message>
        <source>RMSE %1, R² %2</source>
        <translation>RMSE %1; R² %2</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 de %2 bien</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 bien</translation>
    </message>
    <message>
        <source>final test: %1</source>
        <translation>prueba final: %1</translation>
    </message>
    <message>
        <source>validation: %1</source>
        <translation>validación: %1</translation>
    </message>
    <message>
        <source>held out: %1</source>
        <translation>reservadas: %1</translation>
    </message>
    <message>
        <source>pocket; now %1</source>
        <translation>bolsillo; ahora %1</translation>
    </message>
    <message>
        <source>training: %1</source>
        <translation>entrenamiento: %1</translation>
    </message>
    <message>
        <source>baselines %1 and %2</source>
        <extracomment>The baseline&apos;s scores, in the order of the model&apos;s two scores above them.</extracomment>
        <translation>referencias %1 y %2</translation>
    </message>
    <message>
        <source>baseline %1</source>
        <translation>referencia %1</translation>
    </message>
    <message>
        <source>A list can have up to %1 scenes.</source>
        <translation>Una lista puede tener hasta %1 escenas.</translation>
    </message>
    <message>
        <source>Discard what you typed?</source>
        <translation>¿Descartar lo que has escrito?</translation>
    </message>
    <message>
        <source>Your changes to the notes have not been kept.</source>
        <translation>Tus cambios en las notas no se han guardado.</translation>
    </message>
    <message>
        <source>Back to the notes</source>
        <translation>Volver a las notas</translation>
    </message>
    <message>
        <source>Leaves them as you typed them.</source>
        <translation>Las deja como las has escrito.</translation>
    </message>
    <message>
        <source>With a second screen, these notes show on your own.</source>
        <translation>Con una segunda pantalla, estas notas se ven en la tuya.</translation>
    </message>
    <message>
        <source>What to say in this scene. The room never sees it.</source>
        <translation>Qué decir en esta escena. El público nunca lo ve.</translation>
    </message>
    <message>
        <source>The clicker&apos;s forward key</source>
        <translation>La tecla de avance del control remoto</translation>
    </message>
    <message>
        <source>What it does before it turns to the next scene. Held down, it always turns.</source>
        <translation>Qué hace antes de pasar a la escena siguiente. Si se mantiene pulsada, siempre pasa.</translation>
    </message>
    <message>
        <source>Unfolds the whole run</source>
        <translation>Despliega toda la ejecución</translation>
    </message>
    <message>
        <source>Unfolds one step, then turns</source>
        <translation>Despliega un paso y cambia de escena</translation>
    </message>
    <message>
        <source>Plays the run, then turns</source>
        <translation>Ejecuta y cambia de escena</translation>
    </message>
    <message>
        <source>Turns at once</source>
        <translation>Cambia de escena enseguida</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Keeps this with the scene.</source>
        <translation>Guarda esto con la escena.</translation>
    </message>
    <message>
        <source>Update this scene?</source>
        <translation>¿Actualizar esta escena?</translation>
    </message>
    <message>
        <source>What is on screen takes the place of “%1”. Its notes stay, and any name that you gave it.</source>
        <translation>Lo que hay en pantalla sustituye a «%1». Se conservan sus notas y el nombre que le hayas dado.</translation>
    </message>
    <message>
        <source>Update it</source>
        <translation>Actualizarla</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a lecture</comment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What the lecture is called in the list.</source>
        <translation>Cómo se llama la presentación en la lista.</translation>
    </message>
    <message>
        <source>Its name, such as Week 3</source>
        <translation>Su nombre, como Semana 3</translation>
    </message>
    <message>
        <source>Gives the lecture this name.</source>
        <translation>Da este nombre a la presentación.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Eliminarla</translation>
    </message>
    <message>
        <source>%1: a sweep</source>
        <translation>%1: un barrido</translation>
    </message>
    <message>
        <source>%1: the rate finder</source>
        <translation>%1: el buscador de tasa</translation>
    </message>
    <message>
        <source>%1: a race</source>
        <translation>%1: una carrera</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1, paso %2</translation>
    </message>
    <message>
        <source>Another window has renamed or removed “%1”.</source>
        <translation>Otra ventana ha renombrado o eliminado «%1».</translation>
    </message>
    <message>
        <source>Reading your scenes</source>
        <translation>Leyendo tus escenas</translation>
    </message>
    <message>
        <source>Changing your lectures</source>
        <translation>Cambiando tus presentaciones</translation>
    </message>
    <message>
        <source>Changing your scenes</source>
        <translation>Cambiando tus escenas</translation>
    </message>
    <message>
        <source>Keeping the scene</source>
        <translation>Guardando la escena</translation>
    </message>
    <message>
        <source>Updated “%1”.</source>
        <translation>Se ha actualizado «%1».</translation>
    </message>
    <message>
        <source>Adding the scenes of %1</source>
        <translation>Añadiendo las escenas de %1</translation>
    </message>
    <message>
        <source>The scenes stay as they were</source>
        <translation>Las escenas quedan como estaban</translation>
    </message>
    <message>
        <source>The scenes stay as they were. %1</source>
        <translation>Las escenas quedan como estaban. %1</translation>
    </message>
    <message>
        <source>Your scenes cannot be shown. %1</source>
        <translation>No se pueden mostrar tus escenas. %1</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Escenas</translation>
    </message>
    <message>
        <source>A scene is an experiment at one step, with its views. While you present, they follow your own experiment in this order. The list is kept by itself.</source>
        <translation>Una escena es un experimento en un paso concreto, con sus vistas. Al presentar, las escenas siguen a tu experimento en este orden. La lista se guarda sola.</translation>
    </message>
    <message>
        <source>Double-click a scene, or press F2, to rename it.</source>
        <translation>Haz doble clic en una escena, o pulsa F2, para renombrarla.</translation>
    </message>
    <message>
        <source>Present from here</source>
        <translation>Presentar desde aquí</translation>
    </message>
    <message>
        <source>Begins with the selected scene.</source>
        <translation>Empieza por la escena seleccionada.</translation>
    </message>
    <message>
        <source>Closes this list.</source>
        <translation>Cierra esta lista.</translation>
    </message>
    <message>
        <source>Add what is on screen</source>
        <translation>Añadir lo que se ve</translation>
    </message>
    <message>
        <source>Makes a scene of the experiment as it stands.</source>
        <translation>Crea una escena con el experimento tal como está.</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>Añadir de un archivo…</translation>
    </message>
    <message>
        <source>Adds the pages of a lesson, or a list that you saved.</source>
        <translation>Añade las páginas de una lección o una lista que hayas guardado.</translation>
    </message>
    <message>
        <source>Add scenes</source>
        <translation>Añadir escenas</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Its name is shown while you present.</source>
        <translation>Su nombre se muestra mientras presentas.</translation>
    </message>
    <message>
        <source>Notes and clicker…</source>
        <translation>Notas y control remoto…</translation>
    </message>
    <message>
        <source>What to say in this scene, and how the clicker goes through it.</source>
        <translation>Qué decir en esta escena y cómo la recorre el control remoto.</translation>
    </message>
    <message>
        <source>Open in the lab</source>
        <translation>Abrir en el laboratorio</translation>
    </message>
    <message>
        <source>Takes a copy to the lab, where all of it can be changed.</source>
        <translation>Lleva una copia al laboratorio, donde se puede cambiar todo.</translation>
    </message>
    <message>
        <source>Update from the screen…</source>
        <translation>Actualizar con lo que se ve…</translation>
    </message>
    <message>
        <source>Puts what is on screen in this scene&apos;s place.</source>
        <translation>Pone lo que hay en pantalla en lugar de esta escena.</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Shows it earlier.</source>
        <translation>La muestra antes.</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Shows it later.</source>
        <translation>La muestra después.</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Takes it off the list.</source>
        <translation>La quita de la lista.</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Guardar en un archivo…</translation>
    </message>
    <message>
        <source>One file, with your notes, to open and present on another computer.</source>
        <translation>Un solo archivo, con tus notas, para abrirlo y presentarlo en otro equipo.</translation>
    </message>
    <message>
        <source>Save without notes…</source>
        <translation>Guardar sin notas…</translation>
    </message>
    <message>
        <source>One file, to hand to students.</source>
        <translation>Un solo archivo, para dárselo a los estudiantes.</translation>
    </message>
    <message>
        <source>Remove this scene?</source>
        <translation>¿Eliminar esta escena?</translation>
    </message>
    <message>
        <source>“%1” may be the only copy of its experiment.</source>
        <translation>Puede que «%1» sea la única copia de su experimento.</translation>
    </message>
    <message>
        <source>Save the scenes</source>
        <translation>Guardar las escenas</translation>
    </message>
    <message>
        <source>Your lectures are kept in that file. Pick another name.</source>
        <translation>Tus presentaciones se guardan en ese archivo. Elige otro nombre.</translation>
    </message>
    <message>
        <source>It holds your notes.</source>
        <translation>Contiene tus notas.</translation>
    </message>
    <message>
        <source>The scenes are in %1.</source>
        <translation>Las escenas están en %1.</translation>
    </message>
    <message>
        <source>There is not enough memory to find out if the classes are separable.</source>
        <translation>No hay memoria suficiente para averiguar si las clases son separables.</translation>
    </message>
    <message>
        <source>Pick row %1</source>
        <translation>Elegir la fila %1</translation>
    </message>
    <message>
        <source>Change the lanes</source>
        <translation>Cambiar los carriles</translation>
    </message>
    <message>
        <source>Open a run</source>
        <translation>Abrir una ejecución</translation>
    </message>
    <message>
        <source>The data, the model and how it learns.</source>
        <translation>Los datos, el modelo y cómo aprende.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>The loss as one weight moves, with its tangent.</source>
        <translation>La pérdida al mover un peso, con su tangente.</translation>
    </message>
    <message>
        <source>With %1 at %2, the loss is %3.</source>
        <translation>Con %1 en %2, la pérdida es %3.</translation>
    </message>
    <message>
        <source>Its slope is %1.</source>
        <translation>Su pendiente es %1.</translation>
    </message>
    <message>
        <source>The loss as %1 moves</source>
        <translation>La pérdida al mover %1</translation>
    </message>
    <message>
        <source>The loss is not known yet.</source>
        <translation>Aún no se conoce la pérdida.</translation>
    </message>
    <message>
        <source>The numbers are too large to plot.</source>
        <translation>Los números son demasiado grandes para el gráfico.</translation>
    </message>
    <message>
        <source>slope %1</source>
        <translation>pendiente %1</translation>
    </message>
    <message>
        <source>Line %1 cannot be read: %2.</source>
        <translation>No se puede leer la línea %1: %2.</translation>
    </message>
    <message>
        <source>Line %1, column %2: a quotation mark opens here, and none closes the cell.</source>
        <translation>Línea %1, columna %2: aquí se abren unas comillas que no se cierran en la celda.</translation>
    </message>
    <message>
        <source>Line %1, column %2: a quotation mark opens here and closes only on line %3, which would make one cell of the rows between. Remove it, or close it in its cell.</source>
        <translation>Línea %1, columna %2: aquí se abren unas comillas que no se cierran hasta la línea %3, con lo que las filas intermedias formarían una sola celda. Quítalas o ciérralas en su celda.</translation>
    </message>
    <message>
        <source>‹ Back to the network</source>
        <translation>‹ Volver a la red</translation>
    </message>
    <message>
        <source>R² is %1</source>
        <translation>R² vale %1</translation>
    </message>
    <message>
        <source>RMSE is %1</source>
        <translation>RMSE vale %1</translation>
    </message>
    <message>
        <source>every row is right</source>
        <translation>todas las filas están bien</translation>
    </message>
    <message>
        <source>every training row is right</source>
        <translation>todas las filas de entrenamiento están bien</translation>
    </message>
    <message numerus="yes">
        <source>%n training row</source>
        <comment>%n training rows</comment>
        <translation>
            <numerusform>%n fila de entrenamiento</numerusform>
            <numerusform>%n filas de entrenamiento</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 is wrong</source>
        <comment>%n of %1 are wrong</comment>
        <extracomment>%1 is a number of rows, such as &quot;4 rows&quot;.</extracomment>
        <translation>
            <numerusform>%n de %1 está mal</numerusform>
            <numerusform>%n de %1 están mal</numerusform>
        </translation>
    </message>
    <message>
        <source>Every training row is right.</source>
        <translation>Todas las filas de entrenamiento están bien.</translation>
    </message>
    <message>
        <source>%1, which does not beat the baseline</source>
        <translation>%1, lo que no mejora la referencia</translation>
    </message>
    <message>
        <source>Another window is changing them.</source>
        <translation>Otra ventana está haciendo cambios.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>As it stands on the class list.</source>
        <translation>Tal como figura en la lista del grupo.</translation>
    </message>
    <message>
        <source>Your student id</source>
        <translation>Tu identificador</translation>
    </message>
    <message>
        <source>Your numbers come from it. For another id, open the assignment again.</source>
        <translation>De él salen tus números. Para usar otro, vuelve a abrir la tarea.</translation>
    </message>
    <message>
        <source>Type both your name and your id.</source>
        <translation>Escribe tu nombre y tu identificador.</translation>
    </message>
    <message>
        <source>Your numbers are drawn from your id, so type it with care. Your answers are kept on this computer as you go, and marked once you hand them in.</source>
        <translation>Tus números se sortean a partir de tu identificador, así que escríbelo con cuidado. Tus respuestas se van guardando en este equipo y se califican cuando las entregas.</translation>
    </message>
    <message>
        <source>Opens the assignment, with any answers that you have given.</source>
        <translation>Abre la tarea, con las respuestas que ya hayas dado.</translation>
    </message>
    <message>
        <source>% at the goal</source>
        <translation>% en la meta</translation>
    </message>
    <message>
        <source>epochs</source>
        <translation>épocas</translation>
    </message>
    <message>
        <source>final loss</source>
        <translation>pérdida final</translation>
    </message>
    <message>
        <source>momentum</source>
        <translation>momento</translation>
    </message>
    <message>
        <source>training rows</source>
        <translation>filas de entrenamiento</translation>
    </message>
    <message>
        <source>neurons in each hidden layer</source>
        <translation>neuronas por capa oculta</translation>
    </message>
    <message>
        <source>diverges</source>
        <translation>diverge</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (de %2 a %3)</translation>
    </message>
    <message>
        <source>Neurons: %1</source>
        <translation>Neuronas: %1</translation>
    </message>
    <message>
        <source>Training rows: %1</source>
        <translation>Filas de entrenamiento: %1</translation>
    </message>
    <message>
        <source>Rate %1, momentum %2</source>
        <translation>Tasa %1, momento %2</translation>
    </message>
    <message>
        <source>At the goal: %1 of %2; diverged: %3</source>
        <translation>En la meta: %1 de %2; divergen: %3</translation>
    </message>
    <message>
        <source>Epochs: %1</source>
        <translation>Épocas: %1</translation>
    </message>
    <message>
        <source>Final loss: %1</source>
        <translation>Pérdida final: %1</translation>
    </message>
    <message>
        <source>Validation: %1</source>
        <translation>Validación: %1</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>cerca de %1</translation>
    </message>
    <message>
        <source>at every rate</source>
        <translation>con todas las tasas</translation>
    </message>
    <message>
        <source>The training loss ends the same %1: %2.</source>
        <translation>La pérdida final de entrenamiento es la misma %1: %2.</translation>
    </message>
    <message>
        <source>The training loss ends lowest %1: %2.</source>
        <translation>La pérdida final de entrenamiento es mínima %1: %2.</translation>
    </message>
    <message>
        <source>Each cell is the epochs to it.
× diverged; – never got there.</source>
        <translation>Cada celda da las épocas hasta ella.
× diverge; – no llega.</translation>
    </message>
    <message>
        <source>Each cell is the final loss.
× diverged.</source>
        <translation>Cada celda da la pérdida final.
× diverge.</translation>
    </message>
    <message>
        <source>Stops the sweep, or starts it again.</source>
        <translation>Detiene el barrido o lo vuelve a empezar.</translation>
    </message>
    <message>
        <source>How long training takes, over many rates.</source>
        <translation>Cuánto dura el entrenamiento con muchas tasas distintas.</translation>
    </message>
    <message>
        <source>Still running.</source>
        <translation>Aún en marcha.</translation>
    </message>
    <message>
        <source>Time to the goal</source>
        <translation>Tiempo hasta la meta</translation>
    </message>
    <message>
        <source>How many epochs each rate takes.</source>
        <translation>Cuántas épocas necesita cada tasa.</translation>
    </message>
    <message>
        <source>Final error</source>
        <translation>Error final</translation>
    </message>
    <message>
        <source>Where each rate&apos;s loss ends.</source>
        <translation>Dónde acaba la pérdida con cada tasa.</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Éxito</translation>
    </message>
    <message>
        <source>The share of the seeds that reach the goal.</source>
        <translation>La proporción de semillas que llegan a la meta.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momento</translation>
    </message>
    <message>
        <source>Epochs to the goal for each rate and momentum.</source>
        <translation>Épocas hasta la meta para cada tasa y cada momento.</translation>
    </message>
    <message>
        <source>Hidden sizes</source>
        <translation>Tamaño de red</translation>
    </message>
    <message>
        <source>Training and validation loss for ever larger networks.</source>
        <translation>Pérdida de entrenamiento y de validación con redes cada vez mayores.</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>Filas de entrenamiento</translation>
    </message>
    <message>
        <source>Training and validation loss for ever more rows to learn from.</source>
        <translation>Pérdida de entrenamiento y de validación con cada vez más filas de las que aprender.</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Semillas</translation>
    </message>
    <message>
        <source>Each seed is another start and another order of the rows.</source>
        <translation>Cada semilla es otro inicio y otro orden de las filas.</translation>
    </message>
    <message numerus="yes">
        <source>One seed</source>
        <comment>Over %n seeds</comment>
        <translation>
            <numerusform>Una semilla</numerusform>
            <numerusform>Con %n semillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs of the sweep</source>
        <translation>Ejecuciones del barrido</translation>
    </message>
    <message>
        <source>Arrows pick a run; Enter opens it</source>
        <translation>Las flechas eligen una ejecución; Intro la abre</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>The sweep failed.</source>
        <translation>El barrido ha fallado.</translation>
    </message>
    <message>
        <source>This model cannot be trained.</source>
        <translation>Este modelo no se puede entrenar.</translation>
    </message>
    <message>
        <source>Click to open its first run.</source>
        <translation>Haz clic para abrir su primera ejecución.</translation>
    </message>
    <message>
        <source>The band holds the middle half of the seeds.</source>
        <translation>La banda abarca la mitad central de las semillas.</translation>
    </message>
    <message>
        <source>Each network is trained until it stops.</source>
        <translation>Cada red se entrena hasta que se detiene.</translation>
    </message>
    <message>
        <source>The goal: %1.</source>
        <translation>La meta: %1.</translation>
    </message>
    <message>
        <source>At a hollow point, some never got there.</source>
        <translation>En los puntos huecos, algunas no llegan.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run</source>
        <comment>%1 of %n runs</comment>
        <translation>
            <numerusform>%1 de %n ejecución</numerusform>
            <numerusform>%1 de %n ejecuciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancelled after %1 of %n run</source>
        <comment>Cancelled after %1 of %n runs</comment>
        <translation>
            <numerusform>Cancelado tras %1 de %n ejecución</numerusform>
            <numerusform>Cancelado tras %1 de %n ejecuciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot bring back this tab&apos;s work</source>
        <translation>No se puede recuperar el trabajo de esta pestaña</translation>
    </message>
    <message>
        <source>The translation did not arrive</source>
        <translation>La traducción no ha llegado</translation>
    </message>
    <message>
        <source>Check the connection, and reload the page.</source>
        <translation>Comprueba la conexión y recarga la página.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>The first rows, as they were read.</source>
        <translation>Las primeras filas, tal como se han leído.</translation>
    </message>
    <message>
        <source>has a bad cell</source>
        <translation>con celda errónea</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>omitida</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>números</translation>
    </message>
    <message>
        <source>words</source>
        <translation>palabras</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(vacía)</translation>
    </message>
    <message>
        <source>(no number)</source>
        <translation>(no es número)</translation>
    </message>
    <message>
        <source>Take my experiment instead</source>
        <translation>Usar mi experimento</translation>
    </message>
    <message>
        <source>Takes the data and the settings from the Experiment tab.</source>
        <translation>Toma los datos y los ajustes de la pestaña Experimento.</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Configurando</translation>
    </message>
    <message>
        <source>Every control is free. Change the weights and settings, or train, until the page stands as a student should find it.</source>
        <translation>Todos los controles están libres. Cambia los pesos y los ajustes, o entrena, hasta dejar la página como debe encontrarla el estudiante.</translation>
    </message>
    <message>
        <source>● Recording</source>
        <translation>● Grabando</translation>
    </message>
    <message>
        <source>Solve the page as a student would. Undo takes a move back, and Reset begins again.</source>
        <translation>Resuelve la página como lo haría un estudiante. Deshacer retira una acción, y Restablecer empieza de nuevo.</translation>
    </message>
    <message>
        <source>You did something that a solution has no move for, such as moving a row. Undo it.</source>
        <translation>Has hecho algo que una solución no puede recoger, como mover una fila. Deshazlo.</translation>
    </message>
    <message>
        <source>Every goal is met.</source>
        <translation>Se han alcanzado todas las metas.</translation>
    </message>
    <message>
        <source>The lesson&apos;s text</source>
        <translation>El texto de la lección</translation>
    </message>
    <message>
        <source>The page beside it follows the cursor and the typing.</source>
        <translation>La página de al lado sigue al cursor y a lo que escribes.</translation>
    </message>
    <message>
        <source>There is no encoding %1. Some common ones are windows-1252, windows-1251, macintosh, gb18030 and shift_jis.</source>
        <translation>No existe la codificación %1. Algunas habituales son windows-1252, windows-1251, macintosh, gb18030 y shift_jis.</translation>
    </message>
    <message>
        <source>Line %1 is longer than the limit of %2 MB.</source>
        <translation>La línea %1 supera el límite de %2 MB.</translation>
    </message>
    <message>
        <source>The folder %1 already holds “%2”.</source>
        <translation>La carpeta %1 ya contiene «%2».</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se ha guardado %1</translation>
    </message>
    <message>
        <source>It leads to the file “%1” on a web site, and this program uses no network. Open the link in a browser, or download that file and open it here.</source>
        <translation>Lleva al archivo «%1» de un sitio web, y este programa no se conecta a Internet. Abre el enlace en un navegador, o descarga ese archivo y ábrelo aquí.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Figures, tables and the model, for use elsewhere.</source>
        <translation>Figuras, tablas y el modelo, para usarlos en otra parte.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Drag to any step so far. Going back loses nothing.</source>
        <translation>Arrastra hasta cualquier paso ya dado. Al retroceder no se pierde nada.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>From one phase a second to as fast as it goes.</source>
        <translation>Desde una fase por segundo hasta lo más rápido posible.</translation>
    </message>
    <message>
        <source>Learning rate slider</source>
        <translation>Deslizador de la tasa de aprendizaje</translation>
    </message>
    <message>
        <source>How far each update moves the weights, from 0 to 1.</source>
        <translation>Cuánto mueve los pesos cada actualización, de 0 a 1.</translation>
    </message>
    <message>
        <source>The score on the training rows, and below it on rows that were never trained on. The baseline is the score of always answering the commonest class, or the mean. RMSE is the typical error, in the data&apos;s own units, and an R² of 1 is a perfect fit.</source>
        <translation>La puntuación en las filas de entrenamiento y, debajo, en filas con las que nunca se ha entrenado. La referencia es la puntuación de responder siempre la clase más frecuente, o la media. El RMSE es el error típico, en las unidades de los datos, y un R² de 1 es un ajuste perfecto.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Próximo fallo</translation>
    </message>
    <message>
        <source>Rate (was %1)</source>
        <translation>Tasa (antes %1)</translation>
    </message>
    <message>
        <source>Nobody chose a rate, and the default follows the model and its settings.</source>
        <translation>Nadie ha elegido una tasa, y la predeterminada depende del modelo y de sus ajustes.</translation>
    </message>
    <message>
        <source>Opens its text, with its faults marked.</source>
        <translation>Abre su texto, con los errores señalados.</translation>
    </message>
    <message>
        <source>Lesson (*%1)</source>
        <translation>Lección (*%1)</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Abrir una lección</translation>
    </message>
    <message>
        <source>This page&apos;s solution cannot be followed: %1.</source>
        <translation>No se puede seguir la solución de esta página: %1.</translation>
    </message>
    <message>
        <source>Your answers cannot be kept: the folder for settings cannot be written to. Hand them in before you quit.</source>
        <translation>No se pueden conservar tus respuestas: no se puede escribir en la carpeta de configuración. Entrégalas antes de salir.</translation>
    </message>
    <message>
        <source>The page is solved, but your progress cannot be kept: the folder for settings cannot be written to.</source>
        <translation>La página está resuelta, pero tu progreso no se conservará: no se puede escribir en la carpeta de configuración.</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Añadir una fila</translation>
    </message>
    <message>
        <source>Erase row %1</source>
        <translation>Borrar la fila %1</translation>
    </message>
    <message>
        <source>least error</source>
        <translation>error mínimo</translation>
    </message>
    <message>
        <source>solutions</source>
        <translation>soluciones</translation>
    </message>
    <message>
        <source>No solution in view</source>
        <translation>Ninguna solución a la vista</translation>
    </message>
    <message>
        <source>No solution in view: the held parameters may have to change too</source>
        <translation>Ninguna solución a la vista: quizá deban cambiar también los parámetros fijos</translation>
    </message>
    <message>
        <source>No solution here: %1 is held, and has to change too</source>
        <translation>Aquí no hay solución: %1 está fijo y también debe cambiar</translation>
    </message>
    <message>
        <source>No solution in view: %1 is held, and may have to change too</source>
        <translation>Ninguna solución a la vista: %1 está fijo y quizá también deba cambiar</translation>
    </message>
    <message>
        <source>The weights have left the view</source>
        <translation>Los pesos se han salido de la vista</translation>
    </message>
    <message>
        <source>start (drag me)</source>
        <translation>inicio (arrástrame)</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>Point in weight space</source>
        <translation>Punto del espacio de pesos</translation>
    </message>
    <message>
        <source>Arrows move the point; with Shift, finely</source>
        <translation>Las flechas mueven el punto; con Mayús, más despacio</translation>
    </message>
    <message>
        <source>Learning as a search: the error over two of the weights.</source>
        <translation>Aprender como búsqueda: el error en función de dos de los pesos.</translation>
    </message>
    <message>
        <source>The point is at %1. %2</source>
        <translation>El punto está en %1. %2</translation>
    </message>
    <message>
        <source>Paths through weight space</source>
        <translation>Trayectorias en el espacio de pesos</translation>
    </message>
    <message>
        <source>Shaded: the solutions for each run, in its own slice.</source>
        <translation>Sombreado: las soluciones de cada ejecución, en su propio corte.</translation>
    </message>
    <message>
        <source>Lanes of another shape have no path here.</source>
        <translation>Los carriles con otra forma no tienen trayectoria aquí.</translation>
    </message>
    <message>
        <source>The shading is the experiment&apos;s loss, not each lane&apos;s.</source>
        <translation>El sombreado es la pérdida del experimento, no la de cada carril.</translation>
    </message>
    <message>
        <source>A slice at %1 = %2.</source>
        <translation>Un corte en %1 = %2.</translation>
    </message>
    <message numerus="yes">
        <source>A slice: %n other parameter is held.</source>
        <comment>A slice: %n other parameters are held.</comment>
        <translation>
            <numerusform>Corte con %n parámetro fijo.</numerusform>
            <numerusform>Corte con %n parámetros fijos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Brighter: more rows wrong.</source>
        <translation>Más claro: más fallos.</translation>
    </message>
    <message>
        <source>Brighter: more loss.</source>
        <translation>Más claro: más pérdida.</translation>
    </message>
    <message>
        <source>Darker: more rows wrong.</source>
        <translation>Más oscuro: más fallos.</translation>
    </message>
    <message>
        <source>Darker: more loss.</source>
        <translation>Más oscuro: más pérdida.</translation>
    </message>
    <message>
        <source>Drag the weights</source>
        <translation>Arrastrar los pesos</translation>
    </message>
    <message>
        <source>Move the weights</source>
        <translation>Mover los pesos</translation>
    </message>
    <message>
        <source>Unpacked, the workbook is larger than the limit of %1 MB.</source>
        <translation>Una vez descomprimido, el libro supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>The workbook is damaged: its part %1 cannot be read.</source>
        <translation>El libro está dañado: no se puede leer su parte %1.</translation>
    </message>
    <message>
        <source>Writing the worksheets</source>
        <translation>Escribiendo las hojas de ejercicios</translation>
    </message>
    <message>
        <source>Cannot save the worksheets</source>
        <translation>No se pueden guardar las hojas de ejercicios</translation>
    </message>
    <message>
        <source>The worksheets are ready</source>
        <translation>Las hojas de ejercicios están listas</translation>
    </message>
    <message>
        <source>%1 already holds %2. Any changes that you made to them would be lost.</source>
        <translation>%1 ya contiene %2. Se perderían los cambios que les hayas hecho.</translation>
    </message>
    <message>
        <source>Choose a folder for the worksheets</source>
        <translation>Elige una carpeta para las hojas de ejercicios</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Hojas de ejercicios</translation>
    </message>
    <message>
        <source>This experiment gives no worksheets</source>
        <translation>Este experimento no da hojas de ejercicios</translation>
    </message>
    <message>
        <source>Make them on the AND gate</source>
        <translation>Crearlas con la puerta AND</translation>
    </message>
    <message>
        <source>With the perceptron rule and your conventions. Your experiment stays as it is.</source>
        <translation>Con la regla del perceptrón y tus convenciones. Tu experimento queda como está.</translation>
    </message>
    <message>
        <source>Looking at the experiment</source>
        <translation>Examinando el experimento</translation>
    </message>
    <message>
        <source>Cannot make the worksheets</source>
        <translation>No se pueden crear las hojas de ejercicios</translation>
    </message>
    <message>
        <source>Each exercise is a page with these rows, this rule and these conventions, and starting weights of its own. You get the pages, a separate answer key, and the same exercises as a quiz for Moodle.</source>
        <translation>Cada ejercicio es una página con estas filas, esta regla y estas convenciones, y con sus propios pesos iniciales. Obtienes las páginas, un solucionario aparte y los mismos ejercicios como cuestionario de Moodle.</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>How many different pages to make, up to %1.</source>
        <translation>Cuántas páginas distintas crear, hasta %1.</translation>
    </message>
    <message>
        <source>Set number</source>
        <translation>Número de serie</translation>
    </message>
    <message>
        <source>The seed. The same number gives the same exercises again, and another number another set.</source>
        <translation>La semilla. El mismo número vuelve a dar los mismos ejercicios, y otro número, otra serie.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>How many steps each exercise takes. A page has room for %1.</source>
        <translation>Cuántos pasos tiene cada ejercicio. En una página caben %1.</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>The size of the pages.</source>
        <translation>El tamaño de las páginas.</translation>
    </message>
    <message>
        <source>Finds the exercises, and asks where to save them.</source>
        <translation>Busca los ejercicios y pregunta dónde guardarlos.</translation>
    </message>
    <message>
        <source>Class list…</source>
        <translation>Lista del grupo…</translation>
    </message>
    <message>
        <source>Reads the students from a list of names, or from a table as Moodle and Canvas export it.</source>
        <translation>Lee los estudiantes de una lista de nombres o de una tabla como las que exportan Moodle y Canvas.</translation>
    </message>
    <message>
        <source>Makes the sheets without names.</source>
        <translation>Crea las hojas sin nombres.</translation>
    </message>
    <message>
        <source>Open a class list</source>
        <translation>Abrir una lista del grupo</translation>
    </message>
    <message>
        <source>Class lists (*.csv *.xlsx *.tsv *.txt)</source>
        <translation>Listas de grupo (*.csv *.xlsx *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Reading the class list</source>
        <translation>Leyendo la lista del grupo</translation>
    </message>
    <message>
        <source>Cannot use the class list</source>
        <translation>No se puede usar la lista del grupo</translation>
    </message>
    <message>
        <source>Gives each student a named sheet.</source>
        <translation>Da a cada estudiante una hoja con su nombre.</translation>
    </message>
    <message numerus="yes">
        <source>%n student, from %1</source>
        <comment>%n students, from %1</comment>
        <translation>
            <numerusform>%n estudiante, de %1</numerusform>
            <numerusform>%n estudiantes, de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Finding exercises</source>
        <translation>Buscando ejercicios</translation>
    </message>
    <message>
        <source>This needs gradient descent. Choose an activation with a slope, a hidden layer, or the narrow valley as the data.</source>
        <translation>Esto requiere descenso de gradiente. Elige una activación con pendiente, una capa oculta o los datos del valle estrecho.</translation>
    </message>
    <message>
        <source>This needs more than one training row.</source>
        <translation>Esto requiere más de una fila de entrenamiento.</translation>
    </message>
    <message>
        <source>All are equally fast: %1.</source>
        <translation>Todas son igual de rápidas: %1.</translation>
    </message>
    <message>
        <source>Fastest %1: %2.</source>
        <translation>Lo más rápido, %1 (%2).</translation>
    </message>
    <message numerus="yes">
        <source>There %1 of %n seed reached the goal.</source>
        <comment>There %1 of %n seeds reached the goal.</comment>
        <translation>
            <numerusform>Ahí la meta se alcanza con %1 de %n semilla.</numerusform>
            <numerusform>Ahí la meta se alcanza con %1 de %n semillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rate can reach the goal.</source>
        <translation>Ninguna tasa puede llegar a la meta.</translation>
    </message>
    <message>
        <source>No %1 separates the two classes.</source>
        <translation>No existe %1 que separe las dos clases.</translation>
    </message>
    <message>
        <source>No run reached the goal.</source>
        <translation>Ninguna ejecución llega a la meta.</translation>
    </message>
    <message>
        <source>Their losses are measured in different ways.</source>
        <translation>Sus pérdidas se miden de formas distintas.</translation>
    </message>
    <message>
        <source>The loss ended at %1 throughout.</source>
        <translation>La pérdida acaba en %1 en todos los casos.</translation>
    </message>
    <message>
        <source>The loss ended lowest %1, at %2.</source>
        <translation>La pérdida final es mínima %1, donde vale %2.</translation>
    </message>
    <message>
        <source>Every run diverged.</source>
        <translation>Todas las ejecuciones divergen.</translation>
    </message>
    <message>
        <source>Try lower rates.</source>
        <translation>Prueba tasas menores.</translation>
    </message>
    <message>
        <source>The starting weights are too large for any rate.</source>
        <translation>Los pesos iniciales son demasiado grandes para cualquier tasa.</translation>
    </message>
    <message>
        <source>The validation loss is lowest %1: %2.</source>
        <translation>La pérdida de validación es mínima %1: %2.</translation>
    </message>
    <message>
        <source>The largest network memorises: it does better on the training rows, and worse in validation.</source>
        <translation>La red más grande memoriza: responde mejor en las filas de entrenamiento y peor en las de validación.</translation>
    </message>
    <message>
        <source>More rows still help.</source>
        <translation>Añadir filas aún ayuda.</translation>
    </message>
    <message>
        <source>The last rows helped little.</source>
        <translation>Las últimas filas ayudan poco.</translation>
    </message>
    <message>
        <source>From %1 rows to %2, the validation loss went from %3 to %4.</source>
        <translation>Al pasar de %1 filas a %2, la pérdida de validación pasa de %3 a %4.</translation>
    </message>
    <message>
        <source>Start from random weights</source>
        <translation>Partir de pesos al azar</translation>
    </message>
    <message>
        <source>Without momentum, above %1 each step overshoots by more than it gains, and the error grows. That is 2 ÷ λ, for the bowl&apos;s steepest curvature λ.</source>
        <translation>Sin momento, por encima de %1 cada paso se pasa más de lo que avanza y el error crece. Ese valor es 2 ÷ λ, con λ la mayor curvatura del valle.</translation>
    </message>
    <message>
        <source>From zero weights and a zero threshold, the rate only rescales them. Every rate above 0 makes the same mistakes and draws the same boundary.</source>
        <translation>Si los pesos y el umbral parten de cero, la tasa solo cambia su escala. Toda tasa mayor que 0 comete los mismos fallos y traza la misma frontera.</translation>
    </message>
    <message>
        <source>Resize the hidden layers</source>
        <translation>Redimensionar las capas ocultas</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden neuron</source>
        <comment>%n hidden neurons</comment>
        <translation>
            <numerusform>%n neurona oculta</numerusform>
            <numerusform>%n neuronas ocultas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer of %1</source>
        <comment>%n layers of %1</comment>
        <translation>
            <numerusform>%n capa de %1</numerusform>
            <numerusform>%n capas de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The changes are so small beside the weights that rounding loses them.</source>
        <translation>Los cambios son tan pequeños frente a los pesos que se pierden al redondear.</translation>
    </message>
    <message>
        <source>With the threshold fixed at 0, the only weights that fit put a row exactly on the boundary, and the steps miss them.</source>
        <translation>Con el umbral fijo en 0, los únicos pesos válidos dejan una fila justo en la frontera, y los pasos no dan con ellos.</translation>
    </message>
    <message>
        <source>With the threshold fixed at %1 some weights do fit, but steps at rate %2 jump over them.</source>
        <translation>Con el umbral fijo en %1 sí hay pesos válidos, pero los pasos con tasa %2 se los saltan.</translation>
    </message>
    <message>
        <source>The weights are those of epoch %1 again.</source>
        <translation>Los pesos vuelven a ser los de la época %1.</translation>
    </message>
    <message>
        <source>With the threshold fixed, either no weights fit or steps of this size jump over them.</source>
        <translation>Con el umbral fijo, o no hay pesos válidos o los pasos de este tamaño se los saltan.</translation>
    </message>
    <message>
        <source>With the thresholds fixed, either no weights fit or steps of this size jump over them.</source>
        <translation>Con los umbrales fijos, o no hay pesos válidos o los pasos de este tamaño se los saltan.</translation>
    </message>
    <message>
        <source>The weights are those of epoch %1 again, so this would repeat for ever</source>
        <translation>Vuelven los pesos de la época %1, y así sin fin</translation>
    </message>
    <message>
        <source>%1, and the rule can never settle</source>
        <translation>%1, y la regla nunca podrá estabilizarse</translation>
    </message>
    <message>
        <source>With the pocket&apos;s weights %1, and the rule can never settle</source>
        <translation>Con los pesos del bolsillo, %1, y la regla nunca podrá estabilizarse</translation>
    </message>
    <message>
        <source>Hebb&apos;s rule never looks at its mistakes: it only adds the rows up.</source>
        <translation>La regla de Hebb nunca mira sus fallos: se limita a sumar las filas.</translation>
    </message>
    <message>
        <source>An input of 0 adds nothing.</source>
        <translation>Una entrada de 0 no aporta nada.</translation>
    </message>
    <message>
        <source>Use ±1 inputs</source>
        <translation>Usar entradas ±1</translation>
    </message>
    <message>
        <source>Use the perceptron rule</source>
        <translation>Usar la regla del perceptrón</translation>
    </message>
    <message>
        <source>The rate is too low: each update is tiny beside the starting weights.</source>
        <translation>La tasa es demasiado baja: cada actualización es diminuta frente a los pesos iniciales.</translation>
    </message>
    <message>
        <source>With a fixed threshold the rule need never settle.</source>
        <translation>Con un umbral fijo, puede que la regla nunca se estabilice.</translation>
    </message>
    <message>
        <source>The rule settles only where a straight boundary separates the classes.</source>
        <translation>La regla solo se estabiliza si una frontera recta separa las clases.</translation>
    </message>
    <message>
        <source>It settles only where a straight boundary cuts off each class.</source>
        <translation>Solo se estabiliza si una frontera recta aísla cada clase.</translation>
    </message>
    <message>
        <source>Keep the best: pocket</source>
        <translation>Guardar lo mejor: bolsillo</translation>
    </message>
    <message>
        <source>Add the input %1</source>
        <translation>Añadir la entrada %1</translation>
    </message>
    <message>
        <source>Add %1 and %2</source>
        <translation>Añadir %1 y %2</translation>
    </message>
    <message numerus="yes">
        <source>Add %n derived input</source>
        <comment>Add %n derived inputs</comment>
        <translation>
            <numerusform>Añadir %n entrada derivada</numerusform>
            <numerusform>Añadir %n entradas derivadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Start from seed %1</source>
        <translation>Partir de la semilla %1</translation>
    </message>
    <message>
        <source>Free the threshold</source>
        <translation>Liberar el umbral</translation>
    </message>
    <message>
        <source>Free the thresholds</source>
        <translation>Liberar los umbrales</translation>
    </message>
    <message>
        <source>Standardise the inputs</source>
        <translation>Estandarizar las entradas</translation>
    </message>
    <message>
        <source>Use hidden tanh</source>
        <translation>Usar tanh en las ocultas</translation>
    </message>
    <message>
        <source>Add two hidden layers</source>
        <translation>Añadir dos capas ocultas</translation>
    </message>
    <message numerus="yes">
        <source>Allow %n epoch</source>
        <comment>Allow %n epochs</comment>
        <translation>
            <numerusform>Permitir %n época</numerusform>
            <numerusform>Permitir %n épocas</numerusform>
        </translation>
    </message>
    <message>
        <source>The inputs are large and unscaled, so no one rate suits all the weights.</source>
        <translation>Las entradas son grandes y no están escaladas, así que ninguna tasa sirve para todos los pesos.</translation>
    </message>
    <message>
        <source>The classes are separable, so the rule will get there in the end.</source>
        <translation>Las clases son separables, así que la regla acabará por converger.</translation>
    </message>
    <message>
        <source>It was still learning when the limit came.</source>
        <translation>Aún estaba aprendiendo al llegar al límite.</translation>
    </message>
    <message>
        <source>%1: rows %2 and %3 have the same inputs but different classes.</source>
        <translation>%1: las filas %2 y %3 tienen las mismas entradas, pero distinta clase.</translation>
    </message>
    <message>
        <source>%1: no %2 separates the two classes.</source>
        <translation>%1: no existe %2 que separe las dos clases.</translation>
    </message>
    <message>
        <source>%1: for some class, no %2 separates it from the rest.</source>
        <translation>%1: para alguna clase, no existe %2 que la separe de las demás.</translation>
    </message>
    <message>
        <source>%1: for some target, no %2 separates its two values.</source>
        <translation>%1: para algún objetivo, no existe %2 que separe sus dos valores.</translation>
    </message>
    <message>
        <source>The classes can be separated, but not with the threshold fixed at %1: whatever the weights, some row is wrong.</source>
        <translation>Las clases se pueden separar, pero no con el umbral fijo en %1: sean cuales sean los pesos, alguna fila queda mal.</translation>
    </message>
    <message numerus="yes">
        <source>It misses %1 of %n validation row, but so few cannot show whether it memorises.</source>
        <comment>It misses %1 of %n validation rows, but so few cannot show whether it memorises.</comment>
        <translation>
            <numerusform>Falla %1 de %n fila de validación, pero con tan pocas no se puede saber si memoriza.</numerusform>
            <numerusform>Falla %1 de %n filas de validación, pero con tan pocas no se puede saber si memoriza.</numerusform>
        </translation>
    </message>
    <message>
        <source>A whole epoch passed without a mistake, so the rule has nothing left to change.</source>
        <translation>Ha pasado una época entera sin fallos, así que la regla no tiene nada más que cambiar.</translation>
    </message>
    <message>
        <source>The loss is below the goal of %1, but that goal asks little: %2.</source>
        <translation>La pérdida está por debajo de la meta de %1, pero esa meta exige poco: %2.</translation>
    </message>
    <message>
        <source>The loss is below the goal of %1, and every training row is right.</source>
        <translation>La pérdida está por debajo de la meta de %1, y todas las filas de entrenamiento están bien.</translation>
    </message>
    <message>
        <source>The loss is below the goal of %1, and %2.</source>
        <translation>La pérdida está por debajo de la meta de %1, y %2.</translation>
    </message>
    <message>
        <source>It is memorising: the RMSE is %1 on the training rows, but %2 on validation rows that it never saw.</source>
        <translation>Está memorizando: el RMSE es %1 en las filas de entrenamiento, pero %2 en filas de validación que nunca ha visto.</translation>
    </message>
    <message numerus="yes">
        <source>It is memorising: %1, but it misses %2 of %n validation row that it never saw.</source>
        <comment>It is memorising: %1, but it misses %2 of %n validation rows that it never saw.</comment>
        <translation>
            <numerusform>Está memorizando: %1, pero falla %2 de %n fila de validación que nunca ha visto.</numerusform>
            <numerusform>Está memorizando: %1, pero falla %2 de %n filas de validación que nunca ha visto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop at epoch %1</source>
        <translation>Parar en la época %1</translation>
    </message>
    <message>
        <source>L2 penalty of %1</source>
        <translation>Penalización L2 de %1</translation>
    </message>
    <message>
        <source>The last step gave numbers too large to hold, so the weights from before it are kept.</source>
        <translation>El último paso dio números demasiado grandes para representarlos, así que se conservan los pesos anteriores.</translation>
    </message>
    <message>
        <source>At rate %1 with momentum the steps overshoot by more than they correct, and the loss has grown to %2.</source>
        <translation>Con tasa %1 y momento, cada paso se pasa de largo más de lo que corrige, y la pérdida ha crecido hasta %2.</translation>
    </message>
    <message>
        <source>At rate %1 the steps overshoot by more than they correct, and the loss has grown to %2.</source>
        <translation>Con tasa %1, cada paso se pasa de largo más de lo que corrige, y la pérdida ha crecido hasta %2.</translation>
    </message>
    <message>
        <source>Large inputs make every step longer.</source>
        <translation>Las entradas grandes alargan todos los pasos.</translation>
    </message>
    <message>
        <source>With the present weights, %1.</source>
        <translation>Con los pesos actuales, %1.</translation>
    </message>
    <message>
        <source>At a rate of 0 no step changes anything.</source>
        <translation>Con una tasa de 0, ningún paso cambia nada.</translation>
    </message>
    <message>
        <source>Use the pocket weights</source>
        <translation>Usar los pesos del bolsillo</translation>
    </message>
    <message>
        <source>Trying remedies would take too long here.</source>
        <translation>Probar remedios llevaría aquí demasiado tiempo.</translation>
    </message>
    <message>
        <source>What was tried did not help, and the rest would take too long.</source>
        <translation>Lo que se ha probado no ha servido, y el resto llevaría demasiado tiempo.</translation>
    </message>
    <message>
        <source>What fitted them better only memorised, so the rest may be noise.</source>
        <translation>Lo que se ajustaba mejor solo memorizaba, así que el resto puede ser ruido.</translation>
    </message>
    <message numerus="yes">
        <source>The one remedy that was tried did not help enough.</source>
        <comment>None of the %n remedies tried helped enough.</comment>
        <translation>
            <numerusform>El único remedio probado no ha bastado.</numerusform>
            <numerusform>Ninguno de los %n remedios probados ha bastado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot train.</source>
        <translation>No se puede entrenar.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Signo</translation>
    </message>
    <message>
        <source>sign of the error</source>
        <translation>signo del error</translation>
    </message>
    <message>
        <source>cancels out of the cross-entropy&apos;s gradient</source>
        <translation>se cancela en el gradiente de la entropía cruzada</translation>
    </message>
    <message>
        <source>%1 is flat here, so the slope</source>
        <translation>aquí la función %1 es plana, así que pendiente</translation>
    </message>
    <message>
        <source>y is above 0, so the slope</source>
        <translation>y es mayor que 0, así que pendiente</translation>
    </message>
    <message>
        <source>y is not above 0, so the slope</source>
        <translation>y no es mayor que 0, así que pendiente</translation>
    </message>
    <message>
        <source>Hebb</source>
        <translation>Hebb</translation>
    </message>
    <message>
        <source>y plays no part: target</source>
        <translation>y no interviene: objetivo</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Señal</translation>
    </message>
    <message>
        <source>… and %1 more. Each update uses Σ δ × x over all of them.</source>
        <translation>… y %1 más. Cada actualización usa Σ δ × x sobre todas ellas.</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Bolsillo</translation>
    </message>
    <message numerus="yes">
        <source>%n row at once</source>
        <comment>%n rows at once</comment>
        <translation>
            <numerusform>%n fila</numerusform>
            <numerusform>%n filas juntas</numerusform>
        </translation>
    </message>
    <message>
        <source>None: the answer is right, so nothing changes.</source>
        <translation>Ninguna: la respuesta es correcta, así que nada cambia.</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Suma</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Producto</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Mín</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Máx</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>AND</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>OR</translation>
    </message>
    <message>
        <source>or</source>
        <translation>o</translation>
    </message>
    <message>
        <source>Row %1 is written out. The others go the same way.</source>
        <translation>Se desarrolla la fila %1. Con las demás se hace igual.</translation>
    </message>
    <message>
        <source>The table shows %1 of the %2 inputs.</source>
        <translation>La tabla muestra %1 de las %2 entradas.</translation>
    </message>
    <message>
        <source>The table shows %1 of the %2 weights and thresholds.</source>
        <translation>La tabla muestra %1 de los %2 pesos y umbrales.</translation>
    </message>
    <message>
        <source>The table shows %1 of the %2 hidden neurons.</source>
        <translation>La tabla muestra %1 de las %2 neuronas ocultas.</translation>
    </message>
    <message>
        <source>The table shows %1 of the %2 outputs.</source>
        <translation>La tabla muestra %1 de las %2 salidas.</translation>
    </message>
    <message>
        <source>step</source>
        <translation>paso</translation>
    </message>
    <message>
        <source>row</source>
        <translation>fila</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>suma</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>The sum is %1 above the threshold.</source>
        <translation>La suma queda %1 por encima del umbral.</translation>
    </message>
    <message>
        <source>The sum is %1 below the threshold.</source>
        <translation>La suma queda %1 por debajo del umbral.</translation>
    </message>
    <message>
        <source>Edited by hand before this step.</source>
        <translation>Editado a mano antes de este paso.</translation>
    </message>
    <message numerus="yes">
        <source>The batch has %n more row.</source>
        <comment>The batch has %n more rows.</comment>
        <translation>
            <numerusform>El lote tiene %n fila más.</numerusform>
            <numerusform>El lote tiene %n filas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>These weights go into the pocket.</source>
        <translation>Estos pesos van al bolsillo.</translation>
    </message>
    <message>
        <source>This step overflows, and is not taken.</source>
        <translation>Este paso produce un desbordamiento y no se da.</translation>
    </message>
    <message>
        <source>The run goes on. The table ends after step %1, at its limit for a model and data of this size.</source>
        <translation>La ejecución continúa. La tabla termina tras el paso %1, su límite para un modelo y unos datos de este tamaño.</translation>
    </message>
    <message numerus="yes">
        <source>The run goes on. The table ends after step %1, at its limit of %n line.</source>
        <comment>The run goes on. The table ends after step %1, at its limit of %n lines.</comment>
        <translation>
            <numerusform>La ejecución continúa. La tabla termina tras el paso %1, en su límite de %n línea.</numerusform>
            <numerusform>La ejecución continúa. La tabla termina tras el paso %1, en su límite de %n líneas.</numerusform>
        </translation>
    </message>
    <message>
        <source>g is minus the gradient.</source>
        <translation>g es el gradiente cambiado de signo.</translation>
    </message>
    <message>
        <source>(warming up)</source>
        <translation>(en calentamiento)</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>FALSO</translation>
    </message>
    <message>
        <source>x₁ AND NOT x₂</source>
        <translation>x₁ AND NOT x₂</translation>
    </message>
    <message>
        <source>x₁</source>
        <translation>x₁</translation>
    </message>
    <message>
        <source>x₂ AND NOT x₁</source>
        <translation>x₂ AND NOT x₁</translation>
    </message>
    <message>
        <source>x₂</source>
        <translation>x₂</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>NOR</source>
        <translation>NOR</translation>
    </message>
    <message>
        <source>XNOR</source>
        <translation>XNOR</translation>
    </message>
    <message>
        <source>NOT x₂</source>
        <translation>NOT x₂</translation>
    </message>
    <message>
        <source>x₂ → x₁</source>
        <translation>x₂ → x₁</translation>
    </message>
    <message>
        <source>NOT x₁</source>
        <translation>NOT x₁</translation>
    </message>
    <message>
        <source>x₁ → x₂</source>
        <translation>x₁ → x₂</translation>
    </message>
    <message>
        <source>NAND</source>
        <translation>NAND</translation>
    </message>
    <message>
        <source>TRUE</source>
        <translation>VERDADERO</translation>
    </message>
    <message>
        <source>%1 gate</source>
        <translation>Puerta %1</translation>
    </message>
    <message>
        <source>An input&apos;s two values are too close for a threshold to part them. Code the inputs as 0 and 1 (--logic binary).</source>
        <translation>Los dos valores de una entrada están demasiado cerca para separarlos con un umbral. Codifica las entradas con 0 y 1 (--logic binary).</translation>
    </message>
    <message>
        <source>A threshold network is built from a truth table: up to %1 inputs of two values each, with every combination once.</source>
        <translation>Una red de umbrales se construye a partir de una tabla de verdad: hasta %1 entradas de dos valores, con cada combinación una sola vez.</translation>
    </message>
    <message>
        <source>A threshold network is built for a target of two classes.</source>
        <translation>Una red de umbrales se construye para un objetivo de dos clases.</translation>
    </message>
    <message>
        <source>Rows %1 give %2, but rows %3 give %4.</source>
        <translation>Las filas %1 dan %2, pero las filas %3 dan %4.</translation>
    </message>
    <message>
        <source>The bound is for one step neuron that sums its inputs, and two classes.</source>
        <translation>La cota vale para una sola neurona de escalón que suma sus entradas, y dos clases.</translation>
    </message>
    <message>
        <source>The bound is for the perceptron and pocket rules.</source>
        <translation>La cota vale para las reglas del perceptrón y del bolsillo.</translation>
    </message>
    <message>
        <source>The bound is for a neuron without an undecided band.</source>
        <translation>La cota vale para una neurona sin banda de indecisión.</translation>
    </message>
    <message>
        <source>The bound needs one row for each step.</source>
        <translation>La cota requiere una fila por paso.</translation>
    </message>
    <message>
        <source>The bound needs a threshold that learns.</source>
        <translation>La cota requiere un umbral que aprenda.</translation>
    </message>
    <message>
        <source>The bound needs a start from zero weights and a zero threshold.</source>
        <translation>La cota requiere que los pesos y el umbral partan de cero.</translation>
    </message>
    <message>
        <source>The bound needs a rate above 0.</source>
        <translation>La cota requiere una tasa mayor que 0.</translation>
    </message>
    <message>
        <source>The bound is for a run without edits.</source>
        <translation>La cota vale para una ejecución sin ediciones.</translation>
    </message>
    <message numerus="yes">
        <source>With one column for its classes, the table passes the limit of %n cell.</source>
        <comment>With one column for its classes, the table passes the limit of %n cells.</comment>
        <translation>
            <numerusform>Con una columna para sus clases, la tabla supera el límite de %n celda.</numerusform>
            <numerusform>Con una columna para sus clases, la tabla supera el límite de %n celdas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Classes come from one target column, or from columns of 0 and 1 with exactly one 1 in each row. Row %1 of %2 is not so.</source>
        <translation>Las clases salen de una sola columna objetivo, o de columnas de 0 y 1 con exactamente un 1 por fila. La fila %1 de %2 no lo cumple.</translation>
    </message>
    <message numerus="yes">
        <source>These columns make %n input, and the limit is %1.</source>
        <comment>These columns make %n inputs, and the limit is %1.</comment>
        <translation>
            <numerusform>Estas columnas dan %n entrada, y el límite es %1.</numerusform>
            <numerusform>Estas columnas dan %n entradas, y el límite es %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These columns make %n cell, and the limit is %1.</source>
        <comment>These columns make %n cells, and the limit is %1.</comment>
        <translation>
            <numerusform>Estas columnas dan %n celda, y el límite es %1.</numerusform>
            <numerusform>Estas columnas dan %n celdas, y el límite es %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The words of %1 alone make %n input.</source>
        <comment>The words of %1 alone make %n inputs.</comment>
        <translation>
            <numerusform>Solo las palabras de %1 ya dan %n entrada.</numerusform>
            <numerusform>Solo las palabras de %1 ya dan %n entradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose fewer inputs.</source>
        <translation>Elige menos entradas.</translation>
    </message>
    <message>
        <source>Column %1 is 1 for %2 and otherwise 0.</source>
        <translation>La columna %1 vale 1 para %2 y 0 en los demás casos.</translation>
    </message>
    <message numerus="yes">
        <source>Column %1 is %n input, for its word.</source>
        <comment>Column %1 is %n inputs, one for each of its words.</comment>
        <translation>
            <numerusform>La columna %1 da %n entrada, para su palabra.</numerusform>
            <numerusform>La columna %1 da %n entradas, una por cada una de sus palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 of column %2 holds %3, which is too large to compute with. Numbers must lie within ±%4.</source>
        <translation>La fila %1 de la columna %2 contiene %3, demasiado grande para operar. Los números deben estar dentro de ±%4.</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vacía</translation>
    </message>
    <message>
        <source>it holds row names</source>
        <translation>contiene nombres de filas</translation>
    </message>
    <message>
        <source>it is named like an identifier</source>
        <translation>tiene nombre de identificador</translation>
    </message>
    <message>
        <source>it holds names or free text</source>
        <translation>contiene nombres o texto libre</translation>
    </message>
    <message>
        <source>its text is different in every row</source>
        <translation>su texto es distinto en cada fila</translation>
    </message>
    <message>
        <source>it counts the rows</source>
        <translation>numera las filas</translation>
    </message>
    <message>
        <source>its long whole numbers look like identifiers</source>
        <translation>sus largos números enteros parecen identificadores</translation>
    </message>
    <message>
        <source>the file marks it as no input</source>
        <translation>el archivo indica que no es una entrada</translation>
    </message>
    <message>
        <source>it is made from other columns</source>
        <translation>se obtiene de otras columnas</translation>
    </message>
    <message>
        <source>it holds dates or times</source>
        <translation>contiene fechas u horas</translation>
    </message>
    <message>
        <source>it is nearly empty</source>
        <translation>está casi vacía</translation>
    </message>
    <message>
        <source>it has only one word</source>
        <translation>solo tiene una palabra</translation>
    </message>
    <message numerus="yes">
        <source>There is no column %1. The table has %n column: %2.</source>
        <comment>There is no column %1. The table has %n columns: %2.</comment>
        <translation>
            <numerusform>No existe la columna %1. La tabla tiene %n columna: %2.</numerusform>
            <numerusform>No existe la columna %1. La tabla tiene %n columnas: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1 is chosen twice.</source>
        <translation>La columna %1 se ha elegido dos veces.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>A truth table can grow to %1 inputs.</source>
        <translation>Una tabla de verdad puede crecer hasta %1 entradas.</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1 (con cambios)</translation>
    </message>
    <message>
        <source>A row needs one value for each input and each target.</source>
        <translation>Una fila necesita un valor por cada entrada y por cada objetivo.</translation>
    </message>
    <message>
        <source>A row&apos;s values must be numbers within ±%1.</source>
        <translation>Los valores de una fila deben ser números dentro de ±%1.</translation>
    </message>
    <message>
        <source>These data have no such class.</source>
        <translation>Estos datos no tienen esa clase.</translation>
    </message>
    <message>
        <source>The inputs do not fit their column&apos;s words.</source>
        <translation>Las entradas no corresponden a las palabras de su columna.</translation>
    </message>
    <message>
        <source>The scaling or the held-out rows do not fit the data.</source>
        <translation>El escalado o las filas reservadas no corresponden a los datos.</translation>
    </message>
    <message>
        <source>The number of rows must be from %1 to %2, not %3.</source>
        <translation>El número de filas debe estar entre %1 y %2, y es %3.</translation>
    </message>
    <message>
        <source>The noise must be from 0 to 1, not %1.</source>
        <translation>El ruido debe estar entre 0 y 1, y es %1.</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>no %1</translation>
    </message>
    <message numerus="yes">
        <source>%n column</source>
        <comment>%n columns</comment>
        <translation>
            <numerusform>%n columna</numerusform>
            <numerusform>%n columnas</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a header, columns are matched by position. The training data have %1, or %2 without the target, but these rows have %3.</source>
        <translation>Sin encabezado, las columnas se emparejan por posición. Los datos de entrenamiento tienen %1, o %2 sin el objetivo, pero estas filas tienen %3.</translation>
    </message>
    <message>
        <source>Column %1 holds words such as %2, and the model needs numbers.</source>
        <translation>La columna %1 contiene palabras como %2, y el modelo necesita números.</translation>
    </message>
    <message>
        <source>Column %1 needs a number, not %2.</source>
        <translation>La columna %1 necesita un número, no %2.</translation>
    </message>
    <message numerus="yes">
        <source>The model needs the column %1. These rows have %2.</source>
        <comment>The model needs the columns %1. These rows have %2.</comment>
        <translation>
            <numerusform>El modelo necesita la columna %1. Estas filas tienen %2.</numerusform>
            <numerusform>El modelo necesita las columnas %1. Estas filas tienen %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Once their words are coded, these rows pass the limit of %n cell.</source>
        <comment>Once their words are coded, these rows pass the limit of %n cells.</comment>
        <translation>
            <numerusform>Al codificar sus palabras, estas filas superan el límite de %n celda.</numerusform>
            <numerusform>Al codificar sus palabras, estas filas superan el límite de %n celdas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns are matched to the training data&apos;s by position.</source>
        <translation>Las columnas se emparejan por posición con las de los datos de entrenamiento.</translation>
    </message>
    <message numerus="yes">
        <source>Filled %n empty cell of column %1 with the mean of the training rows.</source>
        <comment>Filled %n empty cells of column %1 with the mean of the training rows.</comment>
        <translation>
            <numerusform>Se ha rellenado %n celda vacía de la columna %1 con la media de las filas de entrenamiento.</numerusform>
            <numerusform>Se han rellenado %n celdas vacías de la columna %1 con la media de las filas de entrenamiento.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1 was not saved with the experiment, as it held identifiers or free text. Open the data file to use it.</source>
        <translation>La columna %1 no se guardó con el experimento, porque contenía identificadores o texto libre. Abre el archivo de datos para usarla.</translation>
    </message>
    <message>
        <source>Column %1 is empty.</source>
        <translation>La columna %1 está vacía.</translation>
    </message>
    <message>
        <source>Classes cannot be chosen when the task is to regress.</source>
        <translation>No se pueden elegir clases en un problema de regresión.</translation>
    </message>
    <message>
        <source>The target %1 holds %2, such as %3, and cannot be fitted as a number. Classify it, or choose another target.</source>
        <translation>El objetivo %1 contiene %2, como %3, y no se puede ajustar como número. Clasifícalo o elige otro objetivo.</translation>
    </message>
    <message numerus="yes">
        <source>%n different word</source>
        <comment>%n different words</comment>
        <translation>
            <numerusform>%n palabra distinta</numerusform>
            <numerusform>%n palabras distintas</numerusform>
        </translation>
    </message>
    <message>
        <source>it spells out the target</source>
        <translation>delata el objetivo</translation>
    </message>
    <message>
        <source>Every column is a target, so none is left as an input.</source>
        <translation>Todas las columnas son objetivos, así que no queda ninguna como entrada.</translation>
    </message>
    <message>
        <source>No column is fit to be an input: %1 is left out because %2.</source>
        <translation>Ninguna columna sirve como entrada: %1 se omite porque %2.</translation>
    </message>
    <message>
        <source>Column %1 is the target, so it cannot also be an input.</source>
        <translation>La columna %1 es el objetivo, así que no puede ser también una entrada.</translation>
    </message>
    <message>
        <source>There is no class %1. Column %2 holds %3.</source>
        <translation>No existe la clase %1. La columna %2 contiene %3.</translation>
    </message>
    <message>
        <source>Class %1 is chosen twice.</source>
        <translation>La clase %1 se ha elegido dos veces.</translation>
    </message>
    <message>
        <source>Choose at least two classes. Column %1 holds %2.</source>
        <translation>Elige al menos dos clases. La columna %1 contiene %2.</translation>
    </message>
    <message>
        <source>Column %1 would make %2 classes, and the limit is %3.</source>
        <translation>La columna %1 daría %2 clases, y el límite es %3.</translation>
    </message>
    <message>
        <source>Is %1 a class? It stands only in the first row, which may be part of the header.</source>
        <translation>¿Es %1 una clase? Solo aparece en la primera fila, que quizá sea parte del encabezado.</translation>
    </message>
    <message>
        <source>Name the classes to keep (--classes), or keep them all (--task classify).</source>
        <translation>Indica qué clases conservar (--classes), o consérvalas todas (--task classify).</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row of other classes.</source>
        <comment>Left out %n rows of other classes.</comment>
        <translation>
            <numerusform>Se ha omitido %n fila de otras clases.</numerusform>
            <numerusform>Se han omitido %n filas de otras clases.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rows are left: every row has an empty input.</source>
        <translation>No quedan filas: todas tienen alguna entrada vacía.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row with an empty input.</source>
        <comment>Left out %n rows with an empty input.</comment>
        <translation>
            <numerusform>Se ha omitido %n fila con alguna entrada vacía.</numerusform>
            <numerusform>Se han omitido %n filas con alguna entrada vacía.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n empty cell is filled from the training rows.</source>
        <comment>%n empty cells are filled from the training rows.</comment>
        <translation>
            <numerusform>%n celda vacía se rellena a partir de las filas de entrenamiento.</numerusform>
            <numerusform>%n celdas vacías se rellenan a partir de las filas de entrenamiento.</numerusform>
        </translation>
    </message>
    <message>
        <source>it is empty in the rows in use</source>
        <translation>está vacía en las filas en uso</translation>
    </message>
    <message>
        <source>Column %1 is empty in the rows in use.</source>
        <translation>La columna %1 está vacía en las filas en uso.</translation>
    </message>
    <message numerus="yes">
        <source>Left out column %1: %2.</source>
        <comment>Left out columns %1, each because %2.</comment>
        <translation>
            <numerusform>Se ha omitido la columna %1: %2.</numerusform>
            <numerusform>Se han omitido las columnas %1, cada una porque %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is only one class: %1 is %2 in every row in use. Classifying needs at least two: add rows, or choose another target.</source>
        <translation>Solo hay una clase: %1 es %2 en todas las filas en uso. Para clasificar hacen falta al menos dos: añade filas o elige otro objetivo.</translation>
    </message>
    <message>
        <source>Class %1 has no rows left.</source>
        <translation>A la clase %1 no le quedan filas.</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>La tabla no tiene filas.</translation>
    </message>
    <message>
        <source>The table has only one column, %1. It needs an input and a target, separated by commas, semicolons, tabs or spaces.</source>
        <translation>La tabla solo tiene una columna, %1. Necesita una entrada y un objetivo, separados por comas, puntos y comas, tabuladores o espacios.</translation>
    </message>
    <message>
        <source>No rows are left: every row has an empty target.</source>
        <translation>No quedan filas: todas tienen el objetivo vacío.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row with an empty target.</source>
        <comment>Left out %n rows with an empty target.</comment>
        <translation>
            <numerusform>Se ha omitido %n fila con el objetivo vacío.</numerusform>
            <numerusform>Se han omitido %n filas con el objetivo vacío.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1 is an input, though it counts the rows. If it only numbers them, leave it out.</source>
        <translation>La columna %1 es una entrada, aunque va contando las filas. Si solo las numera, omítela.</translation>
    </message>
    <message>
        <source>Every column is empty or an identifier.</source>
        <translation>Todas las columnas están vacías o son identificadores.</translation>
    </message>
    <message>
        <source>Which column is the target? The likeliest is %1, but it could be %2.</source>
        <translation>¿Qué columna es el objetivo? La más probable es %1, pero podría ser %2.</translation>
    </message>
    <message>
        <source>Choose one as the target (--target).</source>
        <translation>Elige una como objetivo (--target).</translation>
    </message>
    <message>
        <source>Took %1 as the target, though it could be %2 (--target).</source>
        <translation>Se ha tomado %1 como objetivo, aunque podría ser %2 (--target).</translation>
    </message>
    <message>
        <source>Took %1 as the target, one column for each class, as they have one 1 in each row.</source>
        <translation>Se han tomado %1 como objetivo, una columna por clase, porque tienen un solo 1 en cada fila.</translation>
    </message>
    <message>
        <source>The wide mark “%1” does not part cells. Type a plain “%2” in its place.</source>
        <translation>El signo de ancho completo «%1» no separa celdas. Escribe «%2» en su lugar.</translation>
    </message>
    <message numerus="yes">
        <source>The saved file keeps %n unused column that could be learned from: %1.</source>
        <comment>The saved file keeps %n unused columns that could be learned from: %1.</comment>
        <translation>
            <numerusform>El archivo guardado conserva %n columna sin usar de la que se podría aprender: %1.</numerusform>
            <numerusform>El archivo guardado conserva %n columnas sin usar de las que se podría aprender: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1 has a cell that could not be read. Correct it in the data file, and open that.</source>
        <translation>La columna %1 tiene una celda que no se pudo leer. Corrígela en el archivo de datos y ábrelo.</translation>
    </message>
    <message>
        <source>%1 is no setting</source>
        <translation>%1 no es un ajuste</translation>
    </message>
    <message>
        <source>a remedy has no settings, or too many</source>
        <translation>un remedio no tiene ajustes, o tiene demasiados</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>Página %1: %2</translation>
    </message>
    <message>
        <source>“%1” is a students&apos; copy already.</source>
        <translation>«%1» ya es una copia para estudiantes.</translation>
    </message>
    <message>
        <source>“%1” has no goals, so there would be nothing to mark.</source>
        <translation>«%1» no tiene metas, así que no habría nada que calificar.</translation>
    </message>
    <message>
        <source>%1 for marking</source>
        <translation>%1 para calificar</translation>
    </message>
    <message>
        <source>%1 for students</source>
        <translation>%1 para estudiantes</translation>
    </message>
    <message>
        <source>“%1” may be theirs.</source>
        <translation>Puede que «%1» sea su entrega.</translation>
    </message>
    <message>
        <source>The name was typed as %1.</source>
        <translation>El nombre se escribió como %1.</translation>
    </message>
    <message>
        <source>The id was typed as %1.</source>
        <translation>El identificador se escribió como %1.</translation>
    </message>
    <message>
        <source>This hand-in has no place on the class list.</source>
        <translation>Esta entrega no corresponde a nadie de la lista del grupo.</translation>
    </message>
    <message>
        <source>That is the students&apos; copy, which has no key. Mark with the copy that you kept.</source>
        <translation>Esa es la copia para estudiantes, que no tiene solucionario. Califica con la copia que guardaste.</translation>
    </message>
    <message>
        <source>Your copy cannot be set up with its numbers: %1</source>
        <translation>Tu copia no se puede preparar con los números de esta entrega: %1</translation>
    </message>
    <message>
        <source>Its work needs more memory than there is.</source>
        <translation>Su trabajo necesita más memoria de la que hay.</translation>
    </message>
    <message>
        <source>The hand-in is damaged: %1</source>
        <translation>La entrega está dañada: %1</translation>
    </message>
    <message>
        <source>it is cut short, or is not in the form that Neuron Lab writes</source>
        <translation>está incompleta o no tiene la forma en que la escribe Neuron Lab</translation>
    </message>
    <message>
        <source>The hand-in is from a later version. Update Neuron Lab to mark it.</source>
        <translation>La entrega es de una versión posterior. Actualiza Neuron Lab para calificarla.</translation>
    </message>
    <message>
        <source>it has no id</source>
        <translation>no tiene identificador</translation>
    </message>
    <message>
        <source>There are more than %1 files. Choose the folder that holds just the hand-ins.</source>
        <translation>Hay más de %1 archivos. Elige la carpeta que contiene solo las entregas.</translation>
    </message>
    <message>
        <source>It is an archive. Unpack it, and mark again.</source>
        <translation>Es un archivo comprimido. Descomprímelo y vuelve a calificar.</translation>
    </message>
    <message>
        <source>It is not a hand-in.</source>
        <translation>No es una entrega.</translation>
    </message>
    <message>
        <source>No hand-in was found.</source>
        <translation>No se ha encontrado ninguna entrega.</translation>
    </message>
    <message>
        <source>All is right.</source>
        <translation>Todo está bien.</translation>
    </message>
    <message>
        <source>To look at</source>
        <translation>Para revisar</translation>
    </message>
    <message>
        <source>Files that were not marked</source>
        <translation>Archivos sin calificar</translation>
    </message>
    <message>
        <source>Students with no marks</source>
        <translation>Estudiantes sin calificación</translation>
    </message>
    <message>
        <source>with this line, the students&apos; copy would show how %1 is worked out. Use only the drawn numbers here</source>
        <translation>con esta línea, la copia para estudiantes mostraría cómo se calcula %1. Usa aquí solo los números sorteados</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Página %1</translation>
    </message>
    <message>
        <source>Write the page&apos;s text here, in **Markdown**.</source>
        <translation>Escribe aquí el texto de la página, en **Markdown**.</translation>
    </message>
    <message>
        <source>its text is cut short or is not JSON, near line %1</source>
        <translation>su texto está incompleto o no es JSON, cerca de la línea %1</translation>
    </message>
    <message>
        <source>it is of another kind</source>
        <translation>es de otro tipo</translation>
    </message>
    <message>
        <source>there is no format 0</source>
        <translation>no existe el formato 0</translation>
    </message>
    <message>
        <source>“%1” was not saved: %2.</source>
        <translation>No se ha guardado «%1»: %2.</translation>
    </message>
    <message>
        <source>This experiment cannot be saved: %1.</source>
        <translation>Este experimento no se puede guardar: %1.</translation>
    </message>
    <message>
        <source>This experiment is too large to be saved.</source>
        <translation>Este experimento es demasiado grande para guardarlo.</translation>
    </message>
    <message>
        <source>“%1” is damaged, or is not a Neuron Lab experiment: %2</source>
        <translation>«%1» está dañado o no es un experimento de Neuron Lab: %2</translation>
    </message>
    <message>
        <source>“%1” is too large to open here. The limits are %2 rows, %3 cells and %4 MB.</source>
        <translation>«%1» es demasiado grande para abrirlo aquí. Los límites son %2 filas, %3 celdas y %4 MB.</translation>
    </message>
    <message>
        <source>it is a folder. Pick another name</source>
        <translation>es una carpeta. Elige otro nombre</translation>
    </message>
    <message>
        <source>the file there is from a newer version of Neuron Lab, and is left as it is. Pick another name</source>
        <translation>el archivo que hay ahí es de una versión más reciente de Neuron Lab y se deja como está. Elige otro nombre</translation>
    </message>
    <message>
        <source>the file there is damaged or cannot be read, and is left as it is. Pick another name</source>
        <translation>el archivo que hay ahí está dañado o no se puede leer, y se deja como está. Elige otro nombre</translation>
    </message>
    <message>
        <source>not all of it could be written, so the disk may be full. Any earlier file of that name is left as it was</source>
        <translation>no se ha podido escribir entero, así que puede que el disco esté lleno. Si ya había un archivo con ese nombre, queda como estaba</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2.</source>
        <translation>No se puede leer «%1»: %2.</translation>
    </message>
    <message>
        <source>a network has no layers, or too many</source>
        <translation>una red no tiene capas, o tiene demasiadas</translation>
    </message>
    <message>
        <source>a hidden layer has a size or an activation that it cannot have</source>
        <translation>una capa oculta tiene un tamaño o una activación no permitidos</translation>
    </message>
    <message>
        <source>a network&apos;s inputs and outputs do not fit the data</source>
        <translation>las entradas y las salidas de una red no corresponden a los datos</translation>
    </message>
    <message>
        <source>a network lacks a finite number for each weight and threshold</source>
        <translation>una red no tiene un número finito para cada peso y cada umbral</translation>
    </message>
    <message>
        <source>an edit does not fit the network, or is out of range</source>
        <translation>una edición no corresponde a la red, o está fuera de rango</translation>
    </message>
    <message>
        <source>a setting in force is out of range</source>
        <translation>un ajuste vigente está fuera de rango</translation>
    </message>
    <message>
        <source>the settings in force do not fit each other</source>
        <translation>los ajustes vigentes son incompatibles entre sí</translation>
    </message>
    <message>
        <source>the soft targets are out of range, or do not fit the rule</source>
        <translation>los objetivos suavizados están fuera de rango, o no corresponden a la regla</translation>
    </message>
    <message>
        <source>the optimiser&apos;s state does not fit the network</source>
        <translation>el estado del optimizador no corresponde a la red</translation>
    </message>
    <message>
        <source>the pocket does not fit the rule or the network</source>
        <translation>el bolsillo no corresponde a la regla o a la red</translation>
    </message>
    <message>
        <source>the counts of steps, epochs and updates do not fit each other</source>
        <translation>los recuentos de pasos, épocas y actualizaciones no concuerdan</translation>
    </message>
    <message>
        <source>the epoch&apos;s order does not fit the rows</source>
        <translation>el orden de la época no corresponde a las filas</translation>
    </message>
    <message>
        <source>the run is past its limit, yet has not stopped</source>
        <translation>la ejecución ha superado su límite, pero no se ha detenido</translation>
    </message>
    <message>
        <source>the run remembers an epoch that it has not reached</source>
        <translation>la ejecución recuerda una época a la que no ha llegado</translation>
    </message>
    <message>
        <source>the curves do not fit the run</source>
        <translation>las curvas no corresponden a la ejecución</translation>
    </message>
    <message>
        <source>an epoch of the curves is out of place or out of range</source>
        <translation>una época de las curvas está fuera de lugar o de rango</translation>
    </message>
    <message>
        <source>an edit is marked outside the curves</source>
        <translation>hay una edición marcada fuera de las curvas</translation>
    </message>
    <message>
        <source>the digits shown are out of range</source>
        <translation>el número de cifras mostradas está fuera de rango</translation>
    </message>
    <message>
        <source>softmax is set for the hidden layers</source>
        <translation>las capas ocultas tienen asignado softmax</translation>
    </message>
    <message>
        <source>the edits&apos; steps are out of order</source>
        <translation>los pasos de las ediciones están desordenados</translation>
    </message>
    <message>
        <source>the network has another shape than it started with</source>
        <translation>la red no tiene la forma con la que empezó</translation>
    </message>
    <message>
        <source>the table&apos;s columns differ in length</source>
        <translation>las columnas de la tabla tienen longitudes distintas</translation>
    </message>
    <message>
        <source>a cell of the table is neither a finite number nor one of its column&apos;s words</source>
        <translation>una celda de la tabla no es un número finito ni una de las palabras de su columna</translation>
    </message>
    <message>
        <source>a column&apos;s canvas is out of range</source>
        <translation>el lienzo de una columna está fuera de rango</translation>
    </message>
    <message>
        <source>the table is empty</source>
        <translation>la tabla está vacía</translation>
    </message>
    <message>
        <source>the picture does not fit the table</source>
        <translation>la imagen no corresponde a la tabla</translation>
    </message>
    <message>
        <source>a column in use is missing, unreadable or used twice</source>
        <translation>una columna en uso falta, es ilegible o se usa dos veces</translation>
    </message>
    <message>
        <source>a target to fit holds words</source>
        <translation>un objetivo que hay que ajustar contiene palabras</translation>
    </message>
    <message>
        <source>the targets and the classes do not fit the task</source>
        <translation>los objetivos y las clases no corresponden al tipo de problema</translation>
    </message>
    <message>
        <source>there are no inputs, or more than the limits</source>
        <translation>no hay entradas, o hay más de las permitidas</translation>
    </message>
    <message>
        <source>an input&apos;s word does not fit its column</source>
        <translation>la palabra de una entrada no corresponde a su columna</translation>
    </message>
    <message>
        <source>more cells are empty than there can be</source>
        <translation>hay más celdas vacías de las que puede haber</translation>
    </message>
    <message>
        <source>a class is named twice</source>
        <translation>una clase aparece dos veces</translation>
    </message>
    <message>
        <source>a row in use is of none of the classes</source>
        <translation>una fila en uso no es de ninguna de las clases</translation>
    </message>
    <message>
        <source>a target in use is empty or too large</source>
        <translation>un objetivo en uso está vacío o es demasiado grande</translation>
    </message>
    <message>
        <source>the share of rows to hold out is not from 0 to 1</source>
        <translation>la proporción de filas reservadas no está entre 0 y 1</translation>
    </message>
    <message>
        <source>the held-out rows do not fit the data</source>
        <translation>las filas reservadas no corresponden a los datos</translation>
    </message>
    <message>
        <source>the derived inputs do not fit the data</source>
        <translation>las entradas derivadas no corresponden a los datos</translation>
    </message>
    <message>
        <source>the scaling does not fit the data</source>
        <translation>el escalado no corresponde a los datos</translation>
    </message>
    <message>
        <source>a number of the scaling is out of range</source>
        <translation>un número del escalado está fuera de rango</translation>
    </message>
    <message>
        <source>the rows left out do not fit the table</source>
        <translation>las filas omitidas no corresponden a la tabla</translation>
    </message>
    <message>
        <source>“%1” cannot be written: %2.</source>
        <translation>No se puede escribir «%1»: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The arithmetic overflows in %n row, so no prediction stands there.</source>
        <comment>The arithmetic overflows in %n rows, so no prediction stands there.</comment>
        <translation>
            <numerusform>Los cálculos se desbordan en %n fila, que queda sin predicción.</numerusform>
            <numerusform>Los cálculos se desbordan en %n filas, que quedan sin predicción.</numerusform>
        </translation>
    </message>
    <message>
        <source>Long numbers are rounded to four digits.</source>
        <translation>Los números largos se redondean a cuatro cifras.</translation>
    </message>
    <message>
        <source>PyTorch trains by following a gradient, and this rule follows none. Choose the delta rule or backpropagation, with an activation that has a slope, such as the sigmoid.</source>
        <translation>PyTorch entrena siguiendo un gradiente, y esta regla no sigue ninguno. Elige la regla delta o la retropropagación, con una activación que tenga pendiente, como la sigmoide.</translation>
    </message>
    <message>
        <source>A script holds its rows, and has room for %1 numbers. These rows have %2.</source>
        <translation>Un script lleva sus filas dentro y admite %1 números. Estas filas tienen %2.</translation>
    </message>
    <message>
        <source>The run was edited after step %1, and a script trains from the start with one set of settings and rows. Restart the run, which keeps the present ones.</source>
        <translation>La ejecución se editó tras el paso %1, y un script entrena desde el inicio con unos mismos ajustes y filas. Reinicia la ejecución, que así conserva los actuales.</translation>
    </message>
    <message>
        <source>The run overflows at step %1, so it has no numbers to repeat. Lower the rate.</source>
        <translation>La ejecución se desborda en el paso %1, así que no tiene números que repetir. Baja la tasa.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>El archivo supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>“%1” is a folder. Choose a file in it.</source>
        <translation>«%1» es una carpeta. Elige uno de sus archivos.</translation>
    </message>
    <message>
        <source>the file there cannot be replaced. If another program such as Excel has it open, close it there</source>
        <translation>el archivo que hay ahí no se puede reemplazar. Si está abierto en otro programa, como Excel, ciérralo</translation>
    </message>
    <message>
        <source>%1. The older files are in “%2”</source>
        <translation>%1. Los archivos anteriores están en «%2»</translation>
    </message>
    <message>
        <source>it is a file, and a folder is needed</source>
        <translation>es un archivo, y se necesita una carpeta</translation>
    </message>
    <message>
        <source>the folder above it is read-only</source>
        <translation>la carpeta superior es de solo lectura</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>no se puede crear la carpeta</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>it is already there</source>
        <translation>ya existe</translation>
    </message>
    <message>
        <source>The file is a workbook or a zip archive, but is damaged or cut short. Save or download it again.</source>
        <translation>El archivo es un libro de cálculo o un zip, pero está dañado o incompleto. Vuelve a guardarlo o a descargarlo.</translation>
    </message>
    <message>
        <source>expected a range that rises, as in “%1”</source>
        <translation>se esperaba un intervalo creciente, como «%1»</translation>
    </message>
    <message>
        <source>expected a name, = and its value, as in “%1”</source>
        <translation>se esperaba un nombre, = y su valor, como en «%1»</translation>
    </message>
    <message>
        <source>no numbers were found that meet every “require:” line</source>
        <translation>no se han encontrado números que cumplan todas las líneas «require:»</translation>
    </message>
    <message>
        <source>expected 2 to 8 choices, with | between them</source>
        <translation>se esperaban de 2 a 8 opciones, separadas por |</translation>
    </message>
    <message>
        <source>expected a | and a remark after it</source>
        <translation>se esperaba una | seguida de un comentario</translation>
    </message>
    <message>
        <source>Not that number.</source>
        <translation>No es ese número.</translation>
    </message>
    <message>
        <source>data belong in a page</source>
        <translation>los datos deben ir en una página</translation>
    </message>
    <message>
        <source>before the first page, a lab block holds only a format, an id and “decimals: local”</source>
        <translation>antes de la primera página, un bloque lab solo lleva un formato, un id y «decimals: local»</translation>
    </message>
    <message>
        <source>the goal %1 has a ? in place of its answer</source>
        <translation>la meta %1 tiene un ? en lugar de su respuesta</translation>
    </message>
    <message>
        <source>progress is kept by a page&apos;s id, or else its title, and another page is called %1</source>
        <translation>el progreso se guarda por el id de la página o, si no lo tiene, por su título, y ya hay otra página llamada %1</translation>
    </message>
    <message>
        <source>expected pairs of numbers, as in “%1”</source>
        <translation>se esperaban pares de números, como en «%1»</translation>
    </message>
    <message numerus="yes">
        <source>expected %n number</source>
        <comment>expected %n numbers, with commas between</comment>
        <translation>
            <numerusform>se esperaba %n número</numerusform>
            <numerusform>se esperaban %n números, separados por comas</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” stands on line %2 already</source>
        <translation>«%1» ya aparece en la línea %2</translation>
    </message>
    <message>
        <source>there is no “pinned:” curve to have this name</source>
        <translation>no hay ninguna curva «pinned:» a la que dar este nombre</translation>
    </message>
    <message>
        <source>This link is cut short or damaged. Some programs break long links, so ask for it again, or for the file.</source>
        <translation>Este enlace está incompleto o dañado. Algunos programas cortan los enlaces largos, así que pídelo de nuevo, o pide el archivo.</translation>
    </message>
    <message>
        <source>This is too large for a link: it takes %1 letters, and the limit is %2. Hand out a file instead.</source>
        <translation>Es demasiado grande para un enlace: ocupa %1 caracteres, y el límite es %2. Reparte un archivo en su lugar.</translation>
    </message>
    <message>
        <source>The course has no lesson with the id %1. The link may be for a newer version of Neuron Lab.</source>
        <translation>El curso no tiene ninguna lección con el id %1. Puede que el enlace sea para una versión más reciente de Neuron Lab.</translation>
    </message>
    <message>
        <source>A link can open only a file that is beside the web page, or in a folder below it.</source>
        <translation>Un enlace solo puede abrir un archivo que esté junto a la página web o en una de sus subcarpetas.</translation>
    </message>
    <message>
        <source>This link is longer than the limit of %1 letters.</source>
        <translation>Este enlace supera el límite de %1 caracteres.</translation>
    </message>
    <message>
        <source>The link</source>
        <translation>El enlace</translation>
    </message>
    <message>
        <source>This link names no experiment, lesson or file.</source>
        <translation>Este enlace no indica ningún experimento, lección ni archivo.</translation>
    </message>
    <message>
        <source>The lesson %1 has no page %2.</source>
        <translation>La lección %1 no tiene la página %2.</translation>
    </message>
    <message>
        <source>There is no file “%1”, and it is not a built-in name (%2).</source>
        <translation>No existe el archivo «%1», y tampoco es el nombre de unos datos incluidos (%2).</translation>
    </message>
    <message>
        <source>The rows and the noise can be set only for generated data (%1), not for “%2”.</source>
        <translation>Las filas y el ruido solo se pueden fijar para datos generados (%1), no para «%2».</translation>
    </message>
    <message>
        <source>“%1” is built in. A sheet, a separator or an encoding can be named only for a file.</source>
        <translation>«%1» son datos incluidos. La hoja, el separador y la codificación solo se pueden indicar para un archivo.</translation>
    </message>
    <message>
        <source>the values of attribute %1 open with {, and no } closes them.</source>
        <translation>los valores del atributo %1 se abren con { y ninguna } los cierra.</translation>
    </message>
    <message>
        <source>attribute %1 has the type %2. Only numeric, nominal, string and date attributes can be read.</source>
        <translation>el atributo %1 es de tipo %2. Solo se pueden leer atributos numéricos, nominales, de texto (string) y de fecha (date).</translation>
    </message>
    <message>
        <source>the row opens with {, and no } closes it.</source>
        <translation>la fila se abre con { y ninguna } la cierra.</translation>
    </message>
    <message>
        <source>%1 is not an attribute&apos;s number, from 0 to %2.</source>
        <translation>%1 no es el número de un atributo, de 0 a %2.</translation>
    </message>
    <message numerus="yes">
        <source>the row has too few values for %n attribute.</source>
        <comment>the row has too few values for %n attributes.</comment>
        <translation>
            <numerusform>a la fila le faltan valores para %n atributo.</numerusform>
            <numerusform>a la fila le faltan valores para %n atributos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the row has too many values for %n attribute.</source>
        <comment>the row has too many values for %n attributes.</comment>
        <translation>
            <numerusform>la fila tiene demasiados valores para %n atributo.</numerusform>
            <numerusform>la fila tiene demasiados valores para %n atributos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ARFF file has no @data line, and so no rows.</source>
        <translation>El archivo ARFF no tiene línea @data ni, por tanto, filas.</translation>
    </message>
    <message>
        <source>%1 stands where @attribute or @data should.</source>
        <translation>%1 aparece donde debería ir @attribute o @data.</translation>
    </message>
    <message>
        <source>@data comes before any @attribute.</source>
        <translation>@data aparece antes del primer @attribute.</translation>
    </message>
    <message>
        <source>%1 is not among the values that attribute %2 declares. Letter case counts.</source>
        <translation>%1 no está entre los valores que declara el atributo %2. Se distinguen mayúsculas y minúsculas.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1.</source>
        <translation>La tabla supera el límite de %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell</source>
        <comment>%n cells</comment>
        <translation>
            <numerusform>%n celda</numerusform>
            <numerusform>%n celdas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table has more than the limit of %n column.</source>
        <comment>The table has more than the limit of %n columns.</comment>
        <translation>
            <numerusform>La tabla supera el límite de %n columna.</numerusform>
            <numerusform>La tabla supera el límite de %n columnas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 MB of text.</source>
        <translation>La tabla supera el límite de %1 MB de texto.</translation>
    </message>
    <message>
        <source>Lines %1 and %2 have the same id, %3.</source>
        <translation>Las líneas %1 y %2 tienen el mismo identificador, %3.</translation>
    </message>
    <message>
        <source>A class list has 1 to %1 students, each on a line, and this one has %2.</source>
        <translation>Una lista de grupo tiene de 1 a %1 estudiantes, uno por línea, y esta tiene %2.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save it as “CSV UTF-8”, or as a workbook.</source>
        <translation>Esto no es texto UTF-8. Guárdalo como «CSV UTF-8» o como libro de cálculo.</translation>
    </message>
    <message>
        <source>In column %1, spellings such as %2 count as one.</source>
        <translation>En la columna %1, grafías como %2 cuentan como una sola.</translation>
    </message>
    <message>
        <source>%1 could mean %2 or %3. Save the numbers with one kind of decimal mark and no thousands separators.</source>
        <translation>%1 podría significar %2 o %3. Guarda los números con un solo tipo de separador decimal y sin separadores de miles.</translation>
    </message>
    <message>
        <source>%1 is read as %2.</source>
        <translation>%1 se lee como %2.</translation>
    </message>
    <message>
        <source>Numbers are read with a decimal comma.</source>
        <translation>Los números se leen con coma decimal.</translation>
    </message>
    <message>
        <source>Column %1 is read without its %2 sign.</source>
        <translation>La columna %1 se lee sin su símbolo %2.</translation>
    </message>
    <message>
        <source>Several tabs in a row are read as one.</source>
        <translation>Varios tabuladores seguidos se leen como uno.</translation>
    </message>
    <message>
        <source>titles, units or remarks</source>
        <translation>títulos, unidades o comentarios</translation>
    </message>
    <message>
        <source>A cell that holds a %1 must stand in quotation marks.</source>
        <translation>Una celda que contenga el separador (%1) debe ir entre comillas.</translation>
    </message>
    <message>
        <source>Write ? for a cell that has no value.</source>
        <translation>Escribe ? en las celdas sin valor.</translation>
    </message>
    <message>
        <source>An empty cell still needs its %1.</source>
        <translation>Una celda vacía también necesita su %1.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1, column %2: the row has %n cell, but the header has %3.</source>
        <comment>Line %1, column %2: the row has %n cells, but the header has %3.</comment>
        <translation>
            <numerusform>Línea %1, columna %2: la fila tiene %n celda, pero el encabezado tiene %3.</numerusform>
            <numerusform>Línea %1, columna %2: la fila tiene %n celdas, pero el encabezado tiene %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1, column %2: the row has %n cell, but the other rows have %3.</source>
        <comment>Line %1, column %2: the row has %n cells, but the other rows have %3.</comment>
        <translation>
            <numerusform>Línea %1, columna %2: la fila tiene %n celda, pero las demás tienen %3.</numerusform>
            <numerusform>Línea %1, columna %2: la fila tiene %n celdas, pero las demás tienen %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out column %1 of the file: it has no name and is mostly empty.</source>
        <translation>Se ha omitido la columna %1 del archivo: no tiene nombre y está casi vacía.</translation>
    </message>
    <message>
        <source>row names</source>
        <translation>nombres de fila</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>There is no header, so the columns are called x1, x2, …</source>
        <translation>No hay encabezado, así que las columnas se llaman x1, x2, …</translation>
    </message>
    <message>
        <source>The workbook is damaged: row %1 of the sheet cannot be read.</source>
        <translation>El libro está dañado: no se puede leer la fila %1 de la hoja.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n line of %1 (line %2).</source>
        <comment>Left out %n lines of %1 (line %2).</comment>
        <translation>
            <numerusform>Se ha omitido %n línea de %1 (línea %2).</numerusform>
            <numerusform>Se han omitido %n líneas de %1 (líneas %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>full marks and weights</source>
        <translation>puntuaciones máximas y ponderaciones</translation>
    </message>
    <message>
        <source>full marks</source>
        <translation>puntuaciones máximas</translation>
    </message>
    <message>
        <source>further column names</source>
        <translation>nombres de columna adicionales</translation>
    </message>
    <message>
        <source>totals or statistics</source>
        <translation>totales o estadísticas</translation>
    </message>
    <message>
        <source>Column %1 repeats the name %2, so it is called %3.</source>
        <translation>La columna %1 repite el nombre %2, así que pasa a llamarse %3.</translation>
    </message>
    <message>
        <source>The file is not a workbook, so it has no sheets (--sheet).</source>
        <translation>El archivo no es un libro de cálculo, así que no tiene hojas (--sheet).</translation>
    </message>
    <message>
        <source>The file has names for its columns, but no rows of data.</source>
        <translation>El archivo tiene los nombres de las columnas, pero ninguna fila de datos.</translation>
    </message>
    <message>
        <source>The file is an old Excel workbook (.xls), or a workbook with a password. Save it as .xlsx without a password, or as CSV, and open that.</source>
        <translation>El archivo es un libro antiguo de Excel (.xls) o un libro con contraseña. Guárdalo como .xlsx sin contraseña, o como CSV, y abre esa copia.</translation>
    </message>
    <message>
        <source>The file is compressed. Unpack it, and open what it holds.</source>
        <translation>El archivo está comprimido. Descomprímelo y abre su contenido.</translation>
    </message>
    <message>
        <source>The file is a document or a picture, not a table. Save the data as CSV.</source>
        <translation>El archivo es un documento o una imagen, no una tabla. Guarda los datos como CSV.</translation>
    </message>
    <message>
        <source>The file is a web page (HTML or XML), not a table. If it was downloaded, fetch the raw data file instead.</source>
        <translation>El archivo es una página web (HTML o XML), no una tabla. Si lo has descargado, descarga en su lugar el archivo de datos en bruto.</translation>
    </message>
    <message>
        <source>The file is a student&apos;s hand-in, which is marked, not opened. To go on with your answers, open the lesson.</source>
        <translation>El archivo es la entrega de un estudiante, que no se abre, sino que se califica. Para seguir con tus respuestas, abre la lección.</translation>
    </message>
    <message>
        <source>The file holds JSON, not a table. Save the data as CSV.</source>
        <translation>El archivo contiene JSON, no una tabla. Guarda los datos como CSV.</translation>
    </message>
    <message>
        <source>Line %1 is not %2 text. Name the file&apos;s encoding (--encoding), or save it again from a spreadsheet as “CSV UTF-8”.</source>
        <translation>La línea %1 no es texto %2. Indica la codificación del archivo (--encoding), o vuelve a guardarlo desde una hoja de cálculo como «CSV UTF-8».</translation>
    </message>
    <message numerus="yes">
        <source>The workbook has more than the limit of %n sheet.</source>
        <comment>The workbook has more than the limit of %n sheets.</comment>
        <translation>
            <numerusform>El libro supera el límite de %n hoja.</numerusform>
            <numerusform>El libro supera el límite de %n hojas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is an OpenDocument file, such as .ods. Save the sheet as .xlsx or CSV, and open that.</source>
        <translation>El archivo es de OpenDocument, como los .ods. Guarda la hoja como .xlsx o CSV y abre esa copia.</translation>
    </message>
    <message>
        <source>The file is a binary workbook (.xlsb). Save it as .xlsx or CSV, and open that.</source>
        <translation>El archivo es un libro binario (.xlsb). Guárdalo como .xlsx o CSV y abre esa copia.</translation>
    </message>
    <message>
        <source>The file is a zip archive or a document, and no .xlsx workbook. Unpack it or save its table as CSV, and open that.</source>
        <translation>El archivo es un zip o un documento, no un libro .xlsx. Descomprímelo o guarda su tabla como CSV, y abre el resultado.</translation>
    </message>
    <message>
        <source>There is no sheet %1. The workbook has %2.</source>
        <translation>No existe la hoja %1. El libro tiene %2.</translation>
    </message>
    <message>
        <source>Cell %1 holds a formula that was saved without its result. Open the workbook in a spreadsheet, and save it again.</source>
        <translation>La celda %1 contiene una fórmula que se guardó sin su resultado. Abre el libro con un programa de hojas de cálculo y vuelve a guardarlo.</translation>
    </message>
    <message>
        <source>The workbook is empty.</source>
        <translation>El libro está vacío.</translation>
    </message>
    <message>
        <source>Read the sheet %1. The workbook also has %2.</source>
        <translation>Se ha leído la hoja %1. El libro tiene también %2.</translation>
    </message>
    <message>
        <source>The sheet %1 is empty.</source>
        <translation>La hoja %1 está vacía.</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>activation</comment>
        <translation>Escalón</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoide</translation>
    </message>
    <message>
        <source>Tanh</source>
        <translation>Tanh</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation>ReLU</translation>
    </message>
    <message>
        <source>Leaky ReLU</source>
        <translation>ReLU con fuga</translation>
    </message>
    <message>
        <source>A leaky ReLU passes a number above 0 on as it is, and multiplies any other by 0.01.</source>
        <translation>La ReLU con fuga deja pasar tal cual un número mayor que 0 y multiplica cualquier otro por 0.01.</translation>
    </message>
    <message>
        <source>±1 sigmoid</source>
        <translation>Sigmoide ±1</translation>
    </message>
    <message>
        <source>The bipolar sigmoid is 2 ÷ (1 + exp(−net)) − 1.</source>
        <translation>La sigmoide bipolar es 2 ÷ (1 + exp(−net)) − 1.</translation>
    </message>
    <message>
        <source>The inputs</source>
        <translation>Las entradas</translation>
    </message>
    <message>
        <source>The targets</source>
        <translation>Los objetivos</translation>
    </message>
    <message>
        <source>Type the inputs of at least one row.</source>
        <translation>Escribe las entradas de al menos una fila.</translation>
    </message>
    <message numerus="yes">
        <source>There is %n row of inputs, and %1 of targets.</source>
        <comment>There are %n rows of inputs, and %1 of targets.</comment>
        <translation>
            <numerusform>Hay %n fila de entradas y %1 de objetivos.</numerusform>
            <numerusform>Hay %n filas de entradas y %1 de objetivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your exercise</source>
        <translation>Tu ejercicio</translation>
    </message>
    <message>
        <source>%1: this is too long to be typed. Open it as a file.</source>
        <translation>%1: es demasiado largo para escribirlo aquí. Ábrelo como archivo.</translation>
    </message>
    <message>
        <source>%1: %2 is not a number.</source>
        <translation>%1: %2 no es un número.</translation>
    </message>
    <message numerus="yes">
        <source>%1: line %2 has %n number, and the first has %3.</source>
        <comment>%1: line %2 has %n numbers, and the first has %3.</comment>
        <translation>
            <numerusform>%1: la línea %2 tiene %n número, y la primera, %3.</numerusform>
            <numerusform>%1: la línea %2 tiene %n números, y la primera, %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The weights of layer %1</source>
        <translation>Los pesos de la capa %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: each neuron needs %n weight, one for each of its inputs, and has %2.</source>
        <comment>%1: each neuron needs %n weights, one for each of its inputs, and has %2.</comment>
        <translation>
            <numerusform>%1: cada neurona necesita %n peso, uno por entrada, y tiene %2.</numerusform>
            <numerusform>%1: cada neurona necesita %n pesos, uno por entrada, y tiene %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your book may have rows and columns the other way round: see the list above the boxes.</source>
        <translation>Puede que tu libro ponga las filas y las columnas al revés: mira la lista que hay sobre los cuadros.</translation>
    </message>
    <message>
        <source>The biases of layer %1</source>
        <translation>Los sesgos de la capa %1</translation>
    </message>
    <message>
        <source>The thresholds of layer %1</source>
        <translation>Los umbrales de la capa %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: there are %2, for %n neuron.</source>
        <comment>%1: there are %2, for %n neurons.</comment>
        <translation>
            <numerusform>%1: hay %2, para %n neurona.</numerusform>
            <numerusform>%1: hay %2, para %n neuronas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The targets call for %n output, and the last layer has %1.</source>
        <comment>The targets call for %n outputs, and the last layer has %1.</comment>
        <translation>
            <numerusform>Los objetivos requieren %n salida, y la última capa tiene %1.</numerusform>
            <numerusform>Los objetivos requieren %n salidas, y la última capa tiene %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The network view needs more than one neuron.</source>
        <translation>La vista de la red (network) necesita más de una neurona.</translation>
    </message>
    <message>
        <source>The proof view needs one neuron, and classes.</source>
        <translation>La vista de la demostración (proof) necesita una sola neurona, y clases.</translation>
    </message>
    <message>
        <source>The gates view needs one neuron, on a gate of two inputs.</source>
        <translation>La vista de las puertas (gates) necesita una sola neurona, con una puerta de dos entradas.</translation>
    </message>
    <message>
        <source>The images view needs data that are images, such as digits.</source>
        <translation>La vista de imágenes (images) necesita datos que sean imágenes, como digits.</translation>
    </message>
    <message>
        <source>The pad view needs images in classes, such as digits.</source>
        <translation>La vista de la pizarra (pad) necesita imágenes repartidas en clases, como digits.</translation>
    </message>
    <message>
        <source>The hidden view needs a hidden layer.</source>
        <translation>La vista del espacio oculto (hidden) necesita una capa oculta.</translation>
    </message>
    <message>
        <source>The confusion view needs classes.</source>
        <translation>La vista de confusión (confusion) necesita clases.</translation>
    </message>
    <message>
        <source>The practice view needs one neuron, or a small network that has slopes.</source>
        <translation>La vista de práctica (practice) necesita una sola neurona, o una red pequeña con pendientes.</translation>
    </message>
    <message>
        <source>The chain view needs activations with a slope.</source>
        <translation>La vista de la cadena (chain) necesita activaciones con pendiente.</translation>
    </message>
    <message>
        <source>The slope view needs activations with a slope.</source>
        <translation>La vista de la pendiente (slope) necesita activaciones con pendiente.</translation>
    </message>
    <message>
        <source>The accuracy view needs classes.</source>
        <translation>La vista de exactitud (accuracy) necesita clases.</translation>
    </message>
    <message>
        <source>The gradients view needs activations with a slope.</source>
        <translation>La vista de gradientes (gradients) necesita activaciones con pendiente.</translation>
    </message>
    <message>
        <source>The rate finder needs activations with a slope.</source>
        <translation>El buscador de tasa necesita activaciones con pendiente.</translation>
    </message>
    <message>
        <source>%1 cannot be measured. These can: %2, parameter N, w1, w2 and so on</source>
        <translation>%1 no se puede medir. Sí se pueden medir: %2, parameter N, w1, w2, etc.</translation>
    </message>
    <message>
        <source>%1 is no condition. Compare a measure, as in “wrong = 0”, or use one of: %2</source>
        <translation>%1 no es una condición. Compara una medida, como en «wrong = 0», o usa una de estas: %2</translation>
    </message>
    <message>
        <source>%1 is none of these functions: %2</source>
        <translation>%1 no es ninguna de estas funciones: %2</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>actualizaciones</translation>
    </message>
    <message>
        <source>%1 needs a coming step of gradient descent</source>
        <translation>%1 necesita un próximo paso de descenso de gradiente</translation>
    </message>
    <message>
        <source>%1 needs a small network with a hidden layer</source>
        <translation>%1 necesita una red pequeña con una capa oculta</translation>
    </message>
    <message>
        <source>%1 needs plain descent on one row</source>
        <translation>%1 necesita descenso simple sobre una sola fila</translation>
    </message>
    <message numerus="yes">
        <source>the run has not stopped after %n step. Give it a limit, as in “epochs: 200”</source>
        <comment>the run has not stopped after %n steps. Give it a limit, as in “epochs: 200”</comment>
        <translation>
            <numerusform>la ejecución no se ha detenido tras %n paso. Ponle un límite, como en «epochs: 200»</numerusform>
            <numerusform>la ejecución no se ha detenido tras %n pasos. Ponle un límite, como en «epochs: 200»</numerusform>
        </translation>
    </message>
    <message>
        <source>expected one of %1, not %2</source>
        <translation>se esperaba uno de estos valores: %1; no %2</translation>
    </message>
    <message>
        <source>a race has no one run to predict</source>
        <translation>una carrera no tiene una única ejecución que predecir</translation>
    </message>
    <message>
        <source>only a single neuron&apos;s output can be predicted</source>
        <translation>solo se puede predecir la salida de una neurona sola</translation>
    </message>
    <message>
        <source>only a single neuron&apos;s weights can be predicted</source>
        <translation>solo se pueden predecir los pesos de una neurona sola</translation>
    </message>
    <message>
        <source>Not quite. Think again, take a hint, or run it and see.</source>
        <translation>No exactamente. Piénsalo otra vez, pide una pista o ejecútalo para verlo.</translation>
    </message>
    <message>
        <source>The goal %1 is met before the student does anything.</source>
        <translation>La meta %1 se cumple antes de que el estudiante haga nada.</translation>
    </message>
    <message>
        <source>Move %1 of the solution fails: %2.</source>
        <translation>La acción %1 de la solución falla: %2.</translation>
    </message>
    <message>
        <source>The goal %1 has no solution yet. Press “Record a solution” in the editor, or write “solution:” lines.</source>
        <translation>La meta %1 aún no tiene solución. Pulsa «Grabar solución» en el editor o escribe líneas «solution:».</translation>
    </message>
    <message>
        <source>The goal %1 is not met by the solution.</source>
        <translation>La solución no cumple la meta %1.</translation>
    </message>
    <message>
        <source>Some of its drawn numbers are refused at %1</source>
        <translation>Algunos de sus números sorteados se rechazan: %1</translation>
    </message>
    <message>
        <source>expected a gate&apos;s name or its four outputs, such as xor or 0110, not %1</source>
        <translation>se esperaba el nombre de una puerta o sus cuatro salidas, como xor o 0110, no %1</translation>
    </message>
    <message>
        <source>Close. Keep more digits as you work.</source>
        <translation>Casi. Conserva más cifras al calcular.</translation>
    </message>
    <message>
        <source>You left out the bias. Add it to the products.</source>
        <translation>Has olvidado el sesgo. Súmalo a los productos.</translation>
    </message>
    <message>
        <source>You put the threshold into the sum. Compare the two afterwards instead.</source>
        <translation>Has metido el umbral en la suma. Calcula la suma sin él y compáralos después.</translation>
    </message>
    <message>
        <source>You lost a minus sign. A negative product lowers the sum.</source>
        <translation>Has perdido un signo menos. Un producto negativo baja la suma.</translation>
    </message>
    <message>
        <source>You left out the inputs. Multiply each weight by its input first.</source>
        <translation>Has olvidado las entradas. Multiplica primero cada peso por su entrada.</translation>
    </message>
    <message>
        <source>You left out the weights. Multiply each input by its weight first.</source>
        <translation>Has olvidado los pesos. Multiplica primero cada entrada por su peso.</translation>
    </message>
    <message>
        <source>That is the sum, but this neuron does not add.</source>
        <translation>Has calculado la suma, pero esta neurona no suma.</translation>
    </message>
    <message>
        <source>the threshold</source>
        <translation>el umbral</translation>
    </message>
    <message>
        <source>You left out the bias. Add it to the sum.</source>
        <translation>Has olvidado el sesgo. Añádelo a la suma.</translation>
    </message>
    <message>
        <source>You left out the threshold. Subtract it from the sum.</source>
        <translation>Has olvidado el umbral. Réstalo de la suma.</translation>
    </message>
    <message>
        <source>You left out the activation.</source>
        <translation>Has olvidado la activación.</translation>
    </message>
    <message>
        <source>Put the sum into the activation: %1.</source>
        <translation>Aplica a la suma la activación: %1.</translation>
    </message>
    <message>
        <source>Put the sum less the threshold into the activation: %1.</source>
        <translation>Aplica a la suma menos el umbral la activación: %1.</translation>
    </message>
    <message>
        <source>A step neuron gives only %1 or 1.</source>
        <translation>Una neurona de escalón solo da %1 o 1.</translation>
    </message>
    <message>
        <source>That is the target. The output depends only on how the sum compares with %1.</source>
        <translation>Has dado el objetivo. La salida solo depende de comparar la suma con %1.</translation>
    </message>
    <message>
        <source>Compare the sum with %1 again, and mind the signs. The neuron fires on a sum above it.</source>
        <translation>Vuelve a comparar la suma con %1, y cuidado con los signos. La neurona dispara si la suma es mayor.</translation>
    </message>
    <message>
        <source>At a rate of 0, no weight can move.</source>
        <translation>Con una tasa de 0, ningún peso puede moverse.</translation>
    </message>
    <message>
        <source>The output equals the target, so the error is 0 and nothing changes.</source>
        <translation>La salida es igual al objetivo, así que el error es 0 y nada cambia.</translation>
    </message>
    <message>
        <source>You moved the bias the wrong way. Add its change: it rises for a row that needs a higher output.</source>
        <translation>Has movido el sesgo en el sentido contrario. Suma su cambio: sube si la fila necesita una salida mayor.</translation>
    </message>
    <message>
        <source>You moved the threshold the wrong way. Subtract its change: it falls for a row that needs a higher output, and rises for one that needs a lower.</source>
        <translation>Has movido el umbral en el sentido contrario. Resta su cambio: baja si la fila necesita una salida mayor, y sube si necesita una menor.</translation>
    </message>
    <message>
        <source>You reversed the sign. Hebb adds rate × target × x.</source>
        <translation>Has invertido el signo. La regla de Hebb suma tasa × objetivo × x.</translation>
    </message>
    <message>
        <source>You took the error as y − target. Take target − y instead.</source>
        <translation>Has tomado y − objetivo como error. Toma objetivo − y.</translation>
    </message>
    <message>
        <source>You left out the rate. Multiply each change by %1.</source>
        <translation>Has olvidado la tasa. Multiplica cada cambio por %1.</translation>
    </message>
    <message>
        <source>You reversed the sign, and left out the rate of %1.</source>
        <translation>Has invertido el signo y has olvidado la tasa, que es %1.</translation>
    </message>
    <message>
        <source>%1 learns too, whatever the inputs are.</source>
        <translation>Has dejado %1 igual. También aprende, sean cuales sean las entradas.</translation>
    </message>
    <message>
        <source>That is the change. Add it to the old number.</source>
        <translation>Has dado solo el cambio. Súmalo al valor anterior.</translation>
    </message>
    <message>
        <source>Not all of these stay as they are.</source>
        <translation>No todos se quedan como están.</translation>
    </message>
    <message>
        <source>You left out the inputs. Multiply each change by that weight&apos;s own input, so an input of 0 changes nothing.</source>
        <translation>Has olvidado las entradas. Multiplica cada cambio por la entrada de ese peso: una entrada de 0 no cambia nada.</translation>
    </message>
    <message>
        <source>You left out the activation&apos;s slope.</source>
        <translation>Has olvidado la pendiente de la activación.</translation>
    </message>
    <message>
        <source>That uses target − y.</source>
        <translation>Has usado objetivo − y.</translation>
    </message>
    <message>
        <source>With outputs of −1 and +1, target − y is 2 or −2, not 1 or −1.</source>
        <translation>Con salidas de −1 y +1, objetivo − y vale 2 o −2, no 1 o −1.</translation>
    </message>
    <message>
        <source>a drawing needs data that are images, and pairs of numbers from 0 to 1</source>
        <translation>un dibujo necesita datos que sean imágenes, y pares de números de 0 a 1</translation>
    </message>
    <message numerus="yes">
        <source>expected %n number, one for each input, but got %1</source>
        <comment>expected %n numbers, one for each input, but got %1</comment>
        <translation>
            <numerusform>se esperaba %n número, uno por entrada, pero hay %1</numerusform>
            <numerusform>se esperaban %n números, uno por entrada, pero hay %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is nothing that a solution can do. Use a setting, as in “%2”, or one of: %3</source>
        <translation>%1 no es algo que pueda hacer una solución. Usa un ajuste, como «%2», o uno de estos: %3</translation>
    </message>
    <message>
        <source>For each neuron, add up weight × input, add the bias, and put that into %1.</source>
        <translation>Para cada neurona, suma los productos peso × entrada, añade el sesgo y aplica %1 al resultado.</translation>
    </message>
    <message>
        <source>For each neuron, add up weight × input, subtract the threshold, and put that into %1.</source>
        <translation>Para cada neurona, suma los productos peso × entrada, resta el umbral y aplica %1 al resultado.</translation>
    </message>
    <message>
        <source>You subtracted the bias. Add it instead.</source>
        <translation>Has restado el sesgo. Hay que sumarlo.</translation>
    </message>
    <message>
        <source>You added the threshold. Subtract it instead.</source>
        <translation>Has sumado el umbral. Hay que restarlo.</translation>
    </message>
    <message>
        <source>You left out the activation. Put that number into %1.</source>
        <translation>Has olvidado la activación. Pasa ese número por %1.</translation>
    </message>
    <message>
        <source>That uses the weights after their update. The way back uses the old ones: nothing changes until every %1 is known.</source>
        <translation>Has usado los pesos ya actualizados. Usa los anteriores al ir hacia atrás: nada cambia hasta conocer todos los %1.</translation>
    </message>
    <message>
        <source>You left out the path through %1.</source>
        <translation>Has olvidado el camino que pasa por %1.</translation>
    </message>
    <message>
        <source>You took only the path through %1.</source>
        <translation>Has tomado solo el camino que pasa por %1.</translation>
    </message>
    <message>
        <source>You left out the weights. Each %1 comes back through the weight of its wire.</source>
        <translation>Has olvidado los pesos. Cada %1 vuelve a través del peso de su conexión.</translation>
    </message>
    <message>
        <source>The slope is %1.</source>
        <translation>La pendiente es %1.</translation>
    </message>
    <message>
        <source>You left out the slope.</source>
        <translation>Has olvidado la pendiente.</translation>
    </message>
    <message>
        <source>You reversed the sign.</source>
        <translation>Has invertido el signo.</translation>
    </message>
    <message>
        <source>That multiplies by the output, not by the slope.</source>
        <translation>Has multiplicado por la salida en vez de por la pendiente.</translation>
    </message>
    <message>
        <source>Each changes by %1 × %2 × its input. A %3 has the input %4.</source>
        <translation>Cada uno cambia en %1 × %2 × su entrada. La entrada de un %3 es %4.</translation>
    </message>
    <message>
        <source>You left out the rate.</source>
        <translation>Has olvidado la tasa.</translation>
    </message>
    <message>
        <source>You left out the input.</source>
        <translation>Has olvidado la entrada.</translation>
    </message>
    <message>
        <source>That is the new value. Give only the change, Δ.</source>
        <translation>Has dado el valor nuevo. Da solo el cambio, Δ.</translation>
    </message>
    <message>
        <source>Work out the sum, with the bias. Type it, and press Enter.</source>
        <translation>Calcula la suma, con el sesgo. Escríbela y pulsa Intro.</translation>
    </message>
    <message>
        <source>Work out the sum. Type it, and press Enter.</source>
        <translation>Calcula la suma. Escríbela y pulsa Intro.</translation>
    </message>
    <message>
        <source>So what is the output y?</source>
        <translation>Entonces, ¿cuánto vale la salida y?</translation>
    </message>
    <message>
        <source>new %1</source>
        <translation>nuevo %1</translation>
    </message>
    <message>
        <source>Now the new weights.</source>
        <translation>Ahora, los nuevos pesos.</translation>
    </message>
    <message>
        <source>The rate is %1.</source>
        <translation>La tasa es %1.</translation>
    </message>
    <message>
        <source>Cross-entropy is −ln of the share that the outputs give the right answer.</source>
        <translation>La entropía cruzada es −ln de la probabilidad que las salidas dan a la respuesta correcta.</translation>
    </message>
    <message>
        <source>The loss is ½ × (target − y)², added up over the outputs.</source>
        <translation>La pérdida es ½ × (objetivo − y)², sumado sobre las salidas.</translation>
    </message>
    <message>
        <source>The loss is (target − y)², added up over the outputs.</source>
        <translation>La pérdida es (objetivo − y)², sumado sobre las salidas.</translation>
    </message>
    <message>
        <source>You left out the ½.</source>
        <translation>Has olvidado el ½.</translation>
    </message>
    <message>
        <source>This loss has no ½.</source>
        <translation>Has multiplicado por ½, y esta pérdida no lo lleva.</translation>
    </message>
    <message>
        <source>That is one output&apos;s share. Add those of all.</source>
        <translation>Has dado la parte de una sola salida. Suma las de todas.</translation>
    </message>
    <message>
        <source>Multiply the slopes along the way: from the neuron on to the loss, through the neuron, and into it.</source>
        <translation>Multiplica las pendientes del camino: de la neurona a la pérdida, a través de la neurona y hasta ella.</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>pendiente</translation>
    </message>
    <message>
        <source>You reversed the sign. The slope says how the loss changes as the weight grows.</source>
        <translation>Has invertido el signo. La pendiente dice cómo cambia la pérdida cuando el peso crece.</translation>
    </message>
    <message>
        <source>Page %1 was worked with other numbers than this student gets from your copy.</source>
        <translation>La página %1 se hizo con números distintos de los que tu copia da a este estudiante.</translation>
    </message>
    <message>
        <source>The work on page %1 takes too long to check, and has no points.</source>
        <translation>Comprobar el trabajo de la página %1 lleva demasiado tiempo, y queda sin puntos.</translation>
    </message>
    <message>
        <source>Task</source>
        <comment>of an exercise</comment>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>inputs</source>
        <translation>entradas</translation>
    </message>
    <message>
        <source>neuron</source>
        <translation>neurona</translation>
    </message>
    <message>
        <source>changes</source>
        <translation>cambios</translation>
    </message>
    <message>
        <source>after the step</source>
        <translation>tras el paso</translation>
    </message>
    <message>
        <source>wrong</source>
        <comment>a count of rows</comment>
        <translation>fallos</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>guardar</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>You reversed the sign and left out the rate. Give the change the opposite sign, and multiply it by %1.</source>
        <translation>Has invertido el signo y has olvidado la tasa. Da al cambio el signo contrario y multiplícalo por %1.</translation>
    </message>
    <message>
        <source>You left this weight as it was. Add its change to it.</source>
        <translation>Has dejado este peso como estaba. Súmale su cambio.</translation>
    </message>
    <message>
        <source>You gave only the change. Add it to the old number.</source>
        <translation>Has dado solo el cambio. Súmalo al valor anterior.</translation>
    </message>
    <message>
        <source>You multiplied by target − y. Multiply by the target instead.</source>
        <translation>Has multiplicado por objetivo − y. Multiplica solo por el objetivo.</translation>
    </message>
    <message>
        <source>You multiplied by target − y. Multiply by its sign instead.</source>
        <translation>Has multiplicado por objetivo − y. Multiplica solo por su signo.</translation>
    </message>
    <message>
        <source>You took target − y as 1 or −1. Take 2 or −2, as the outputs are −1 and +1.</source>
        <translation>Has tomado objetivo − y como 1 o −1. Toma 2 o −2, porque las salidas son −1 y +1.</translation>
    </message>
    <message>
        <source>After the first update</source>
        <translation>Tras la primera actualización</translation>
    </message>
    <message>
        <source>Find the first step that changes anything.</source>
        <translation>Busca el primer paso que cambia algo.</translation>
    </message>
    <message>
        <source>Let it fire instead.</source>
        <translation>Debe disparar.</translation>
    </message>
    <message>
        <source>Let it rest instead.</source>
        <translation>Debe reposar.</translation>
    </message>
    <message>
        <source>Count it as a mistake instead.</source>
        <translation>Cuéntalo como fallo.</translation>
    </message>
    <message>
        <source>You let a tie fire.</source>
        <translation>Has hecho que dispare en un empate.</translation>
    </message>
    <message>
        <source>You let a tie rest.</source>
        <translation>Has hecho que repose en un empate.</translation>
    </message>
    <message>
        <source>You gave the last weight. Give the one in the pocket instead.</source>
        <translation>Has dado el último peso. Da el del bolsillo.</translation>
    </message>
    <message>
        <source>The result, from the pocket</source>
        <translation>El resultado, del bolsillo</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>El resultado</translation>
    </message>
    <message>
        <source>Check each step. Each begins with the weights that the last one left.</source>
        <translation>Revisa cada paso. Cada uno parte de los pesos que dejó el anterior.</translation>
    </message>
    <message>
        <source>You left out the last epoch, which changes nothing. Count it too.</source>
        <translation>Has olvidado la última época, que no cambia nada. Cuéntala también.</translation>
    </message>
    <message>
        <source>You counted every step. Count only those that change anything.</source>
        <translation>Has contado todos los pasos. Cuenta solo los que cambian algo.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n exercise takes the same work. The later ones take more or less.</source>
        <comment>Only the first %n exercises take the same work. The later ones take more or less.</comment>
        <translation>
            <numerusform>Solo %n ejercicio da el mismo trabajo. Los siguientes dan más o dan menos.</numerusform>
            <numerusform>Solo los %n primeros ejercicios dan el mismo trabajo. Los siguientes dan más o dan menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>move the weights by enough to show in %1 decimals, and keep the numbers short</source>
        <translation>cambien lo bastante para notarse con %1 decimales y den números cortos</translation>
    </message>
    <message numerus="yes">
        <source>take two updates or more and converge within %n epoch</source>
        <comment>take two updates or more and converge within %n epochs</comment>
        <translation>
            <numerusform>necesiten dos o más actualizaciones y converjan en %n época</numerusform>
            <numerusform>necesiten dos o más actualizaciones y converjan en %n épocas como mucho</numerusform>
        </translation>
    </message>
    <message>
        <source>take two updates or more and end with the line among the rows</source>
        <translation>necesiten dos o más actualizaciones y dejen la recta entre las filas</translation>
    </message>
    <message>
        <source>try another rate, fewer steps or smaller inputs</source>
        <translation>prueba con otra tasa, menos pasos o entradas más pequeñas</translation>
    </message>
    <message>
        <source>let the bias learn</source>
        <translation>deja que el sesgo aprenda</translation>
    </message>
    <message>
        <source>let the threshold learn</source>
        <translation>deja que el umbral aprenda</translation>
    </message>
    <message>
        <source>try another rate, or rows whose classes lie further apart</source>
        <translation>prueba con otra tasa, o con filas cuyas clases estén más separadas</translation>
    </message>
    <message>
        <source>try another rate or other rows</source>
        <translation>prueba con otra tasa u otras filas</translation>
    </message>
    <message>
        <source>No starting weights were found that %1. To get some, %2.</source>
        <extracomment>%1 is what the weights should do, such as &quot;take two updates or more and …&quot;. %2 is advice.</extracomment>
        <translation>No se han encontrado pesos iniciales que %1. Para obtenerlos, %2.</translation>
    </message>
    <message numerus="yes">
        <source>The search found only %n set of starting weights that %1. Ask for no more than %n, or %2.</source>
        <comment>The search found only %n sets of starting weights that %1. Ask for no more than %n, or %2.</comment>
        <translation>
            <numerusform>Solo se ha encontrado %n juego de pesos iniciales que %1. No pidas más de %n, o bien %2.</numerusform>
            <numerusform>Solo se han encontrado %n juegos de pesos iniciales que %1. No pidas más de %n, o bien %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>No exercise was found with %1 fixed at %2, so each sheet has it fixed at another value.</source>
        <translation>No se ha encontrado ningún ejercicio con %1 fijo en %2, así que cada hoja lo fija en otro valor.</translation>
    </message>
    <message numerus="yes">
        <source>Too few exercises of the same work were found with %1 fixed at %2, so %n sheet has it fixed at another value.</source>
        <comment>Too few exercises of the same work were found with %1 fixed at %2, so %n sheets have it fixed at another value.</comment>
        <translation>
            <numerusform>No se han encontrado bastantes ejercicios de igual trabajo con %1 fijo en %2, así que %n hoja lo fija en otro valor.</numerusform>
            <numerusform>No se han encontrado bastantes ejercicios de igual trabajo con %1 fijo en %2, así que %n hojas lo fijan en otro valor.</numerusform>
        </translation>
    </message>
    <message>
        <source>at $0$</source>
        <translation>en $0$</translation>
    </message>
    <message>
        <source>exercise</source>
        <translation>ejercicio</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>id</source>
        <translation>id</translation>
    </message>
    <message>
        <source>result</source>
        <translation>resultado</translation>
    </message>
    <message>
        <source>Key to exercise %1</source>
        <translation>Solución del ejercicio %1</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>Ejercicio %1</translation>
    </message>
    <message>
        <source>Who has which exercise</source>
        <translation>Quién tiene cada ejercicio</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Todos los resultados</translation>
    </message>
    <message>
        <source>A page has room for %1 training rows, and these data have %2. Use a gate such as AND, or a smaller table.</source>
        <translation>En una página caben %1 filas de entrenamiento, y estos datos tienen %2. Usa una puerta como AND o una tabla más pequeña.</translation>
    </message>
    <message>
        <source>A page has room for %1 inputs, and these data have %2. Use fewer.</source>
        <translation>En una página caben %1 entradas, y estos datos tienen %2. Usa menos.</translation>
    </message>
    <message>
        <source>The learning rules need a neuron that joins its inputs by sum. Join them by sum.</source>
        <translation>Las reglas de aprendizaje necesitan una neurona que sume sus entradas. Combínalas con la suma.</translation>
    </message>
    <message>
        <source>A worksheet updates after every row, and a batch here has %1. Use a batch of 1.</source>
        <translation>En una hoja de ejercicios se actualiza tras cada fila, y aquí un lote tiene %1. Usa lotes de 1.</translation>
    </message>
    <message>
        <source>This rule&apos;s worksheets tell two classes apart, and these data have a number to fit. Use a linear neuron and the delta rule, or a table with two classes.</source>
        <translation>Las hojas de esta regla distinguen dos clases, y estos datos tienen un número que ajustar. Usa una neurona lineal y la regla delta, o una tabla con dos clases.</translation>
    </message>
    <message>
        <source>This rule&apos;s worksheets tell two classes apart, and these data have %1. Keep two of them, or use the multiclass rule or softmax.</source>
        <translation>Las hojas de esta regla distinguen dos clases, y estos datos tienen %1. Conserva dos, o usa la regla multiclase o softmax.</translation>
    </message>
    <message>
        <source>This rule&apos;s worksheets need a step neuron. Use the step activation, or gradient descent.</source>
        <translation>Las hojas de esta regla necesitan una neurona de escalón. Usa el escalón como activación, o el descenso de gradiente.</translation>
    </message>
    <message>
        <source>A worksheet has no undecided band. Set it to 0.</source>
        <translation>Una hoja de ejercicios no admite banda de indecisión. Ponla en 0.</translation>
    </message>
    <message>
        <source>A worksheet needs inputs below 100 with at most %1, and %2 is %3 in row %4.</source>
        <translation>Una hoja de ejercicios necesita entradas menores que 100, con %1 como mucho, y %2 vale %3 en la fila %4.</translation>
    </message>
    <message>
        <source>two decimals</source>
        <translation>dos decimales</translation>
    </message>
    <message>
        <source>one decimal</source>
        <translation>un decimal</translation>
    </message>
    <message>
        <source>Turn the scaling off.</source>
        <translation>Desactiva el escalado.</translation>
    </message>
    <message>
        <source>Leave that derived input out.</source>
        <translation>Quita esa entrada derivada.</translation>
    </message>
    <message>
        <source>Round or rescale the table.</source>
        <translation>Redondea la tabla o cambia su escala.</translation>
    </message>
    <message>
        <source>A worksheet on these rows needs a rate above 0 and up to %1, with at most %2, and the rate is %3. Try 0.1, 0.5 or 1.</source>
        <translation>Una hoja con estas filas necesita una tasa mayor que 0 y de hasta %1, con %2 como mucho, y la tasa es %3. Prueba con 0.1; 0.5 o 1.</translation>
    </message>
    <message>
        <source>No %1 separates these rows, so the perceptron rule never converges. Use the pocket rule, or rows that can be separated.</source>
        <translation>No existe %1 que separe estas filas, así que la regla del perceptrón nunca converge. Usa la regla del bolsillo, o filas que se puedan separar.</translation>
    </message>
    <message>
        <source>No weights get these rows right while the bias is fixed at 0. Let it learn, or fix it at another value.</source>
        <translation>Con el sesgo fijo en 0, no hay pesos que acierten estas filas. Deja que aprenda o fíjalo en otro valor.</translation>
    </message>
    <message>
        <source>No weights get these rows right while the threshold is fixed at 0. Let it learn, or fix it at another value.</source>
        <translation>Con el umbral fijo en 0, no hay pesos que acierten estas filas. Deja que aprenda o fíjalo en otro valor.</translation>
    </message>
    <message>
        <source>The weights start with one decimal, and this rate gives them a second. A rate of 1 keeps them at one.</source>
        <translation>Los pesos empiezan con un decimal, y esta tasa les añade otro. Con una tasa de 1 se quedan en uno.</translation>
    </message>
    <message>
        <source>The key decides ties as on paper, not as in plain doubles.</source>
        <translation>El solucionario decide los empates como en papel, no como en coma flotante.</translation>
    </message>
    <message>
        <source>A page has room for one hidden layer of 4 neurons or two of 3, for 3 outputs, and for %1 weights and thresholds. Use a smaller network.</source>
        <translation>En una página caben una capa oculta de 4 neuronas o dos de 3, más 3 salidas, y %1 pesos y umbrales. Usa una red más pequeña.</translation>
    </message>
    <message>
        <source>A worksheet takes plain steps at one rate. Turn off the optimiser, the momentum, the penalties and the schedule.</source>
        <translation>En una hoja de ejercicios se dan pasos simples con una sola tasa. Desactiva el optimizador, el momento, las penalizaciones y el plan de tasa.</translation>
    </message>
    <message>
        <source>A worksheet on softmax needs the cross-entropy loss. Choose that loss.</source>
        <translation>Una hoja de ejercicios con softmax necesita la pérdida de entropía cruzada. Elige esa pérdida.</translation>
    </message>
    <message>
        <source>A worksheet needs a rate above 0 and up to %1, with at most %2 decimals, and the rate is %3. Use a rounder rate, or smaller inputs.</source>
        <translation>Una hoja de ejercicios necesita una tasa mayor que 0 y de hasta %1, con %2 decimales como mucho, y la tasa es %3. Usa una tasa más redonda o entradas más pequeñas.</translation>
    </message>
    <message>
        <source>A worksheet needs targets below 100 with at most two decimals, and row %1 has %2. Round or rescale the table.</source>
        <translation>Una hoja de ejercicios necesita objetivos menores que 100, con dos decimales como mucho, y la fila %1 tiene %2. Redondea la tabla o cambia su escala.</translation>
    </message>
    <message numerus="yes">
        <source>A page has room for %n step, so the run&apos;s own limit is not used.</source>
        <comment>A page has room for up to %n steps, so the run&apos;s own limit is not used.</comment>
        <translation>
            <numerusform>En una página cabe %n paso, así que no se usa el límite de la ejecución.</numerusform>
            <numerusform>En una página caben hasta %n pasos, así que no se usa el límite de la ejecución.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fixed values of %1 are rounded to two decimals.</source>
        <translation>Los valores fijos de %1 se redondean a dos decimales.</translation>
    </message>
    <message>
        <source>The held-out rows are not on the sheets.</source>
        <translation>Las filas reservadas no aparecen en las hojas.</translation>
    </message>
    <message>
        <source>ties everywhere</source>
        <translation>empata en todas partes</translation>
    </message>
    <message>
        <source>fires everywhere</source>
        <translation>dispara en todas partes</translation>
    </message>
    <message>
        <source>rests everywhere</source>
        <translation>reposa en todas partes</translation>
    </message>
    <message>
        <source>$sum$</source>
        <translation>$suma$</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>It begins with the starting weights. After each update, count the rows that the new weights get wrong. If they are fewer than the pocket’s, keep these weights in it. Training goes on from the new weights either way.</source>
        <translation>Al principio contiene los pesos iniciales. Tras cada actualización, cuenta las filas que fallan los pesos nuevos. Si son menos que las del bolsillo, guarda estos pesos en él. En cualquier caso, el entrenamiento sigue con los pesos nuevos.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>$wrong$ is how many rows the resulting weights get wrong.</source>
        <translation>$mal$ es el número de filas que fallan los pesos resultantes.</translation>
    </message>
    <message>
        <source>expected NAME=VALUE, such as %2, not &quot;%1&quot;</source>
        <translation>se esperaba NAME=VALUE, como %2, y no «%1»</translation>
    </message>
    <message>
        <source>lanes can differ in the model and in how it learns, but not in &quot;%1&quot;</source>
        <translation>los carriles pueden diferir en el modelo y en cómo aprende, pero no en «%1»</translation>
    </message>
    <message>
        <source>A race has up to %1 lanes, not %2.</source>
        <translation>Una carrera tiene hasta %1 carriles, no %2.</translation>
    </message>
    <message>
        <source>Lane %1, %2</source>
        <translation>Carril %1, %2</translation>
    </message>
    <message>
        <source>Lane %1, %2: this needs gradient descent. Choose an activation with a slope, or a hidden layer.</source>
        <translation>Carril %1, %2: esto requiere descenso de gradiente. Elige una activación con pendiente o una capa oculta.</translation>
    </message>
    <message>
        <source>From too low to too high.</source>
        <translation>De demasiado baja a demasiado alta.</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimizador</translation>
    </message>
    <message>
        <source>Plain descent, momentum and Adam.</source>
        <translation>Descenso simple, momento y Adam.</translation>
    </message>
    <message>
        <source>From none to too much, at one rate.</source>
        <translation>De nada a demasiado, con una misma tasa.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Plan de tasa</translation>
    </message>
    <message>
        <source>A high rate that stays, and the same rate falling in three ways.</source>
        <translation>Una tasa alta que se mantiene, y esa misma tasa bajando de tres maneras.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Tamaño de lote</translation>
    </message>
    <message>
        <source>One row, some rows and all rows in a step, at one rate.</source>
        <translation>Una fila, varias filas y todas las filas por paso, con una misma tasa.</translation>
    </message>
    <message>
        <source>Sigmoid, tanh, ReLU and linear neurons.</source>
        <translation>Neuronas sigmoides, tanh, ReLU y lineales.</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Penalización</translation>
    </message>
    <message>
        <source>Ever harder pulls of the weights towards 0.</source>
        <translation>Los pesos, atraídos hacia 0 cada vez con más fuerza.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Fewer and more hidden neurons.</source>
        <translation>Menos y más neuronas ocultas.</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Escalado</translation>
    </message>
    <message>
        <source>The inputs as they are, and standardised.</source>
        <translation>Las entradas tal cual, y estandarizadas.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Other starts, and other orders of the rows.</source>
        <translation>Otros inicios y otros órdenes de las filas.</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>Perceptrón</translation>
    </message>
    <message>
        <source>Delta rule</source>
        <translation>Regla delta</translation>
    </message>
    <message>
        <source>Multiclass</source>
        <translation>Multiclase</translation>
    </message>
    <message>
        <source>Fires (≥)</source>
        <translation>Dispara (≥)</translation>
    </message>
    <message>
        <source>Rests (&gt;)</source>
        <translation>Reposa (&gt;)</translation>
    </message>
    <message>
        <source>Is always a mistake</source>
        <translation>Siempre es un fallo</translation>
    </message>
    <message>
        <source>0 and 1</source>
        <translation>0 y 1</translation>
    </message>
    <message>
        <source>−1 and +1</source>
        <translation>−1 y +1</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Tal cual</translation>
    </message>
    <message>
        <source>As on paper</source>
        <translation>Como en papel</translation>
    </message>
    <message>
        <source>As in a program</source>
        <translation>Como en un programa</translation>
    </message>
    <message>
        <source>rate × (target − y) × x</source>
        <translation>tasa × (objetivo − y) × x</translation>
    </message>
    <message>
        <source>rate × (±1) × x</source>
        <translation>tasa × (±1) × x</translation>
    </message>
    <message>
        <source>Squared</source>
        <translation>Cuadrática</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Entropía cruzada</translation>
    </message>
    <message>
        <source>Squared, without ½</source>
        <translation>Cuadrática, sin ½</translation>
    </message>
    <message>
        <source>Their mean</source>
        <translation>Su media</translation>
    </message>
    <message>
        <source>Their sum</source>
        <translation>Su suma</translation>
    </message>
    <message>
        <source>Constant or inverse</source>
        <translation>Constante o inversa</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponencial</translation>
    </message>
    <message>
        <source>In steps</source>
        <translation>Escalonada</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Coseno</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>En orden</translation>
    </message>
    <message>
        <source>Shuffled each epoch</source>
        <translation>Barajadas cada época</translation>
    </message>
    <message>
        <source>Standardised</source>
        <translation>Estandarizadas</translation>
    </message>
    <message>
        <source>From 0 to 1</source>
        <translation>De 0 a 1</translation>
    </message>
    <message>
        <source>Learns</source>
        <translation>Aprende</translation>
    </message>
    <message>
        <source>Is fixed</source>
        <translation>Es fijo</translation>
    </message>
    <message>
        <source>When it settles</source>
        <translation>Al estabilizarse</translation>
    </message>
    <message>
        <source>Only at the limit</source>
        <translation>Solo en el límite</translation>
    </message>
    <message>
        <source>Threshold θ</source>
        <translation>Umbral θ</translation>
    </message>
    <message>
        <source>Bias b = −θ</source>
        <translation>Sesgo b = −θ</translation>
    </message>
    <message>
        <source>From target − y</source>
        <translation>El de objetivo − y</translation>
    </message>
    <message>
        <source>From y − target</source>
        <translation>El de y − objetivo</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>∂E/∂w</source>
        <translation>∂E/∂w</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrices</translation>
    </message>
    <message>
        <source>Tell classes apart</source>
        <translation>Distinguir clases</translation>
    </message>
    <message>
        <source>Fit a number</source>
        <translation>Ajustar un número</translation>
    </message>
    <message>
        <source>here a number takes a point: %1</source>
        <translation>aquí los números llevan punto: %1</translation>
    </message>
    <message>
        <source>expected %1, not &quot;%2&quot;</source>
        <translation>se esperaba %1, no «%2»</translation>
    </message>
    <message>
        <source>expected %1, but got %2</source>
        <translation>se esperaba recibir %1, pero hay %2</translation>
    </message>
    <message numerus="yes">
        <source>%n weight, one for each input</source>
        <comment>%n weights, one for each input</comment>
        <translation>
            <numerusform>%n peso, uno por entrada</numerusform>
            <numerusform>%n pesos, uno por entrada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n weight, one for each input of each neuron</source>
        <comment>%n weights, one for each input of each neuron</comment>
        <translation>
            <numerusform>%n peso, uno por cada entrada de cada neurona</numerusform>
            <numerusform>%n pesos, uno por cada entrada de cada neurona</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n number, one for each neuron</source>
        <comment>%n numbers, one for each neuron</comment>
        <translation>
            <numerusform>%n número, uno por neurona</numerusform>
            <numerusform>%n números, uno por neurona</numerusform>
        </translation>
    </message>
    <message>
        <source>a number of rows from 1, or all</source>
        <translation>un número de filas a partir de 1, o all</translation>
    </message>
    <message>
        <source>layers of 1 to %1 neurons, or none</source>
        <translation>una lista de capas de 1 a %1 neuronas, o none</translation>
    </message>
    <message>
        <source>expected at most %1 hidden layers, but got %2</source>
        <translation>se esperaban como mucho %1 capas ocultas, pero hay %2</translation>
    </message>
    <message>
        <source>x1^2 or sinx1, as the data have one input</source>
        <translation>x1^2 o sinx1, ya que los datos tienen una sola entrada</translation>
    </message>
    <message>
        <source>The starting weights, by layer, then neuron, then input.</source>
        <translation>Los pesos iniciales, ordenados por capa, neurona y entrada.</translation>
    </message>
    <message>
        <source>The starting thresholds, one for each neuron.</source>
        <translation>Los umbrales iniciales, uno por neurona.</translation>
    </message>
    <message>
        <source>The starting biases. A bias is -threshold.</source>
        <translation>Los sesgos iniciales. El sesgo es -umbral.</translation>
    </message>
    <message>
        <source>The thresholds do not learn.</source>
        <translation>Los umbrales no aprenden.</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>a number of %1 or more</source>
        <translation>un número mayor o igual que %1</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>A training set needs at least one row. Pick another first.</source>
        <translation>El conjunto de entrenamiento necesita al menos una fila. Elige antes otra.</translation>
    </message>
    <message>
        <source>Hidden activation</source>
        <translation>Activación oculta</translation>
    </message>
    <message>
        <source>Hidden neurons</source>
        <translation>Neuronas ocultas</translation>
    </message>
    <message>
        <source>Epochs between drops</source>
        <translation>Épocas entre bajadas</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>Inversa</translation>
    </message>
    <message>
        <source>all rows a step</source>
        <translation>todas las filas por paso</translation>
    </message>
    <message>
        <source>hidden %1</source>
        <translation>ocultas %1</translation>
    </message>
    <message>
        <source>The classes %1 and %2 are trained as the targets %3 and %4.</source>
        <translation>Las clases %1 y %2 se entrenan con los objetivos %3 y %4.</translation>
    </message>
    <message>
        <source>Plain descent</source>
        <translation>Descenso simple</translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation>Nesterov</translation>
    </message>
    <message>
        <source>AdaGrad</source>
        <translation>AdaGrad</translation>
    </message>
    <message>
        <source>RMSProp</source>
        <translation>RMSProp</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>β₁</source>
        <translation>β₁</translation>
    </message>
    <message>
        <source>A network can have up to %1 hidden layers, not %2.</source>
        <translation>Una red puede tener hasta %1 capas ocultas, no %2.</translation>
    </message>
    <message>
        <source>A hidden layer can have 1 to %1 neurons, not %2.</source>
        <translation>Una capa oculta puede tener de 1 a %1 neuronas, no %2.</translation>
    </message>
    <message>
        <source>Softmax is for the output layer only.</source>
        <translation>Softmax es solo para la capa de salida.</translation>
    </message>
    <message numerus="yes">
        <source>Give one activation for all hidden layers, or one for each. There is %n layer.</source>
        <comment>Give one activation for all hidden layers, or one for each. There are %n layers.</comment>
        <translation>
            <numerusform>Da una activación para todas las capas ocultas, o una para cada una. Hay %n capa.</numerusform>
            <numerusform>Da una activación para todas las capas ocultas, o una para cada una. Hay %n capas.</numerusform>
        </translation>
    </message>
    <message>
        <source>These data have one input, so nothing can be derived from x₂.</source>
        <translation>Estos datos tienen una sola entrada, así que no se puede derivar nada de x₂.</translation>
    </message>
    <message>
        <source>A network needs an output layer.</source>
        <translation>Una red necesita una capa de salida.</translation>
    </message>
    <message>
        <source>This network&apos;s inputs and outputs do not fit the data.</source>
        <translation>Las entradas y las salidas de esta red no corresponden a los datos.</translation>
    </message>
    <message>
        <source>This network needs a finite number for each weight and threshold.</source>
        <translation>Esta red necesita un número finito para cada peso y cada umbral.</translation>
    </message>
    <message>
        <source>Shows a threshold or a bias. --bias implies bias.</source>
        <translation>Muestra un umbral o un sesgo. --bias implica bias.</translation>
    </message>
    <message>
        <source>Written with a</source>
        <translation>Se escribe con</translation>
    </message>
    <message>
        <source>Some books compare the sum with a threshold. Others add a bias and compare with 0. The neuron is the same.</source>
        <translation>Algunos libros comparan la suma con un umbral. Otros añaden un sesgo y comparan con 0. La neurona es la misma.</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no textbook</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Mitchell</source>
        <translation>Mitchell</translation>
    </message>
    <message>
        <source>Haykin</source>
        <translation>Haykin</translation>
    </message>
    <message>
        <source>Hagan</source>
        <translation>Hagan</translation>
    </message>
    <message>
        <source>Fausett</source>
        <translation>Fausett</translation>
    </message>
    <message>
        <source>Russell and Norvig</source>
        <translation>Russell y Norvig</translation>
    </message>
    <message>
        <source>Nielsen</source>
        <translation>Nielsen</translation>
    </message>
    <message>
        <source>Han and Kamber</source>
        <translation>Han y Kamber</translation>
    </message>
    <message>
        <source>Use softmax</source>
        <translation>Usar softmax</translation>
    </message>
    <message>
        <source>Use a sigmoid</source>
        <translation>Usar una sigmoide</translation>
    </message>
    <message>
        <source>Backpropagation needs hidden neurons that join their inputs by sum.</source>
        <translation>La retropropagación necesita neuronas ocultas que sumen sus entradas.</translation>
    </message>
    <message>
        <source>Remove hidden layers</source>
        <translation>Quitar las capas ocultas</translation>
    </message>
    <message>
        <source>No rule trains hidden step neurons: the perceptron rule has no target for them, and backpropagation finds no slope in a step. They can be set by hand and tried.</source>
        <translation>Ninguna regla entrena neuronas ocultas de escalón: la del perceptrón no tiene objetivo para ellas, y la retropropagación no encuentra pendiente en un escalón. Se pueden configurar a mano y probar.</translation>
    </message>
    <message>
        <source>This rule needs a target for every neuron, and hidden neurons have none. They learn by backpropagation, which needs an output with a slope.</source>
        <translation>Esta regla necesita un objetivo para cada neurona, y las ocultas no lo tienen. Aprenden por retropropagación, que necesita una salida con pendiente.</translation>
    </message>
    <message>
        <source>Use backpropagation</source>
        <translation>Usar retropropagación</translation>
    </message>
    <message>
        <source>The learning rules need a neuron that joins its inputs by sum. This one can be set by hand and tried, but not trained.</source>
        <translation>Las reglas de aprendizaje necesitan una neurona que sume sus entradas. Esta se puede configurar a mano y probar, pero no entrenar.</translation>
    </message>
    <message>
        <source>Join by sum</source>
        <translation>Combinar con la suma</translation>
    </message>
    <message>
        <source>Step neurons with a target each are trained by the perceptron rule, with a tie that fires or rests.</source>
        <translation>Las neuronas de escalón con un objetivo cada una se entrenan con la regla del perceptrón, y en un empate deben disparar o reposar.</translation>
    </message>
    <message>
        <source>Let a tie fire</source>
        <translation>Disparar si hay empate</translation>
    </message>
    <message>
        <source>The multiclass rule lets several neurons compete, and two classes have only one.</source>
        <translation>La regla multiclase hace competir a varias neuronas, y con dos clases solo hay una.</translation>
    </message>
    <message>
        <source>A step activation gives only two values, so it cannot fit a number.</source>
        <translation>El escalón solo da dos valores, así que no puede ajustar un número.</translation>
    </message>
    <message>
        <source>Use a linear neuron</source>
        <translation>Usar una neurona lineal</translation>
    </message>
    <message>
        <source>Softmax shares 1 out among classes, so it cannot fit a number.</source>
        <translation>Softmax reparte 1 entre las clases, así que no puede ajustar un número.</translation>
    </message>
    <message>
        <source>Use linear outputs</source>
        <translation>Usar salidas lineales</translation>
    </message>
    <message>
        <source>This rule tells classes apart. Fitting a number takes the delta rule.</source>
        <translation>Esta regla distingue clases. Para ajustar un número hace falta la regla delta.</translation>
    </message>
    <message>
        <source>Use the delta rule</source>
        <translation>Usar la regla delta</translation>
    </message>
    <message>
        <source>The delta rule follows the slope of the activation, and a step is flat everywhere but at its jump.</source>
        <translation>La regla delta sigue la pendiente de la activación, y el escalón es plano en todas partes salvo en su salto.</translation>
    </message>
    <message>
        <source>The perceptron rule corrects a yes-or-no answer, so it needs the step activation.</source>
        <translation>La regla del perceptrón corrige una respuesta de sí o no, así que necesita el escalón como activación.</translation>
    </message>
    <message>
        <source>Use a step</source>
        <translation>Usar el escalón</translation>
    </message>
    <message>
        <source>Hebb&apos;s rule trains each neuron alone, and softmax ties them together.</source>
        <translation>La regla de Hebb entrena cada neurona por separado, y softmax las liga entre sí.</translation>
    </message>
    <message>
        <source>This schedule takes the decay off the rate as a share of it, so the decay can be at most 1.</source>
        <translation>Este plan resta el decaimiento como fracción de la tasa, así que el decaimiento puede ser 1 como mucho.</translation>
    </message>
    <message>
        <source>Use a decay of 0.5</source>
        <translation>Usar un decaimiento de 0.5</translation>
    </message>
    <message>
        <source>The cross-entropy loss compares probabilities, so it needs a sigmoid or softmax, and targets from 0 to 1.</source>
        <translation>La entropía cruzada compara probabilidades, así que necesita una sigmoide o softmax, y objetivos de 0 a 1.</translation>
    </message>
    <message>
        <source>Use squared loss</source>
        <translation>Usar pérdida cuadrática</translation>
    </message>
    <message>
        <source>The share of each goal&apos;s points, hardest first</source>
        <translation>Proporción de puntos lograda en cada meta, empezando por la más difícil</translation>
    </message>
    <message numerus="yes">
        <source>%n student: %1</source>
        <comment>%n students: %1</comment>
        <translation>
            <numerusform>%n estudiante: %1</numerusform>
            <numerusform>%n estudiantes: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n goal is not fully answered.</source>
        <comment>%n goals are not fully answered.</comment>
        <translation>
            <numerusform>Queda %n meta por completar.</numerusform>
            <numerusform>Quedan %n metas por completar.</numerusform>
        </translation>
    </message>
    <message>
        <source>What “Show me” has solved does not count.</source>
        <translation>Lo resuelto con «Muéstrame» no cuenta.</translation>
    </message>
    <message numerus="yes">
        <source>%n epoch done</source>
        <comment>%n epochs done</comment>
        <translation>
            <numerusform>%n época</numerusform>
            <numerusform>%n épocas</numerusform>
        </translation>
    </message>
    <message>
        <source>The run takes no step, so nothing would move.</source>
        <translation>La ejecución no da ningún paso, así que nada se movería.</translation>
    </message>
    <message>
        <source>“%1” already holds frames, which would mix with the new ones. Name another folder.</source>
        <translation>«%1» ya contiene fotogramas, que se mezclarían con los nuevos. Indica otra carpeta.</translation>
    </message>
    <message numerus="yes">
        <source>%n exercise</source>
        <comment>%n exercises</comment>
        <translation>
            <numerusform>%n ejercicio</numerusform>
            <numerusform>%n ejercicios</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand out worksheets.pdf, which has %1, or import moodle.xml into Moodle.</source>
        <translation>Reparte worksheets.pdf, que tiene %1, o importa moodle.xml en Moodle.</translation>
    </message>
    <message numerus="yes">
        <source>The folder “students” has %n named sheet.</source>
        <comment>The folder “students” has %n named sheets, a file each.</comment>
        <translation>
            <numerusform>La carpeta «students» tiene %n hoja con nombre.</numerusform>
            <numerusform>La carpeta «students» tiene %n hojas con nombre, cada una en un archivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep answer-key.pdf and answer-key.csv. All are in %1, with the LaTeX source.</source>
        <translation>Quédate con answer-key.pdf y answer-key.csv. Todo está en %1, con el código LaTeX.</translation>
    </message>
    <message>
        <source>%1 (exercise %2)</source>
        <translation>%1 (ejercicio %2)</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Solucionario</translation>
    </message>
    <message numerus="yes">
        <source>The folder “%1” also holds %n older PDF file, which this key does not cover: %2.</source>
        <comment>The folder “%1” also holds %n older PDF files, which this key does not cover: %2.</comment>
        <translation>
            <numerusform>La carpeta «%1» contiene además %n archivo PDF anterior, que este solucionario no cubre: %2.</numerusform>
            <numerusform>La carpeta «%1» contiene además %n archivos PDF anteriores, que este solucionario no cubre: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fonts here lack letters of %n name, which the PDF files show as boxes: %1. The key&apos;s CSV file has it whole.</source>
        <comment>The fonts here lack letters of %n names, which the PDF files show as boxes: %1. The key&apos;s CSV file has them whole.</comment>
        <translation>
            <numerusform>A las fuentes instaladas les faltan letras de %n nombre, que en los PDF salen como recuadros: %1. En el CSV del solucionario está completo.</numerusform>
            <numerusform>A las fuentes instaladas les faltan letras de %n nombres, que en los PDF salen como recuadros: %1. En el CSV del solucionario están completos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n held out</source>
        <comment>%n held out</comment>
        <translation>
            <numerusform>%n reservada</numerusform>
            <numerusform>%n reservadas</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>The rule that turns a neuron&apos;s sum, less its threshold, into its output. A step jumps from resting to firing. Sigmoid and tanh rise smoothly, and linear passes the number on.</source>
        <translation>La regla que convierte la suma de una neurona, menos su umbral, en su salida. El escalón salta del reposo al disparo. La sigmoide y la tanh suben con suavidad, y la lineal deja pasar el número tal cual.</translation>
    </message>
    <message>
        <source>An optimiser with momentum, which also gives each weight a step size of its own. AdaGrad and RMSProp do the second without the first.</source>
        <translation>Un optimizador con momento que, además, da a cada peso su propio tamaño de paso. AdaGrad y RMSProp hacen lo segundo sin lo primero.</translation>
    </message>
    <message>
        <source>The long fibre that carries a nerve cell&apos;s signal away to other cells. In the model, it is the output.</source>
        <translation>La fibra larga que lleva la señal de una célula nerviosa a otras células. En el modelo, es la salida.</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>Retropropagación</translation>
    </message>
    <message>
        <source>How a network finds the slope for every weight. The error at the output is passed back along the wires, and each neuron gets a share of the blame, δ, according to its weights.</source>
        <translation>El modo en que una red halla la pendiente de cada peso. El error de la salida retrocede por las conexiones, y cada neurona recibe una parte de la culpa, δ, según sus pesos.</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>The score of always answering the commonest class, or the mean. A model has learned something only if it beats this.</source>
        <translation>La puntuación que se obtiene al responder siempre la clase más frecuente, o la media. Un modelo solo ha aprendido algo si la supera.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>The rows that one step learns from together. Each asks for its own change, and the step makes them all at once.</source>
        <translation>Las filas de las que un paso aprende a la vez. Cada una pide su propio cambio, y el paso los aplica todos juntos.</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Sesgo</translation>
    </message>
    <message>
        <source>The threshold with its sign reversed, added to the sum. “The sum reaches 0.5” and “the sum plus a bias of −0.5 reaches 0” say the same.</source>
        <translation>El umbral cambiado de signo, que se añade a la suma. «La suma alcanza 0.5» y «la suma más un sesgo de −0.5 alcanza 0» dicen lo mismo.</translation>
    </message>
    <message>
        <source>Where the answer changes from one class to another. For one neuron with two inputs, it is the straight line w₁x₁ + w₂x₂ = θ.</source>
        <translation>El lugar donde la respuesta pasa de una clase a otra. Para una neurona con dos entradas, es la recta w₁x₁ + w₂x₂ = θ.</translation>
    </message>
    <message>
        <source>Slopes multiply along a chain. If the sum moves 2 times as far as a weight, and the loss 3 times as far as the sum, the loss moves 6 times as far as the weight.</source>
        <translation>Las pendientes se multiplican a lo largo de una cadena. Si la suma se mueve 2 veces lo que un peso, y la pérdida 3 veces lo que la suma, la pérdida se mueve 6 veces lo que el peso.</translation>
    </message>
    <message>
        <source>A loss for classes. It is near 0 for a row that is answered rightly and surely, 0.69 for a toss of a coin, and grows without limit for one that is surely wrong.</source>
        <translation>Una pérdida para clases. Es casi 0 en una fila que se acierta con seguridad, vale 0.69 si se lanza una moneda y crece sin límite en una fila que se falla con seguridad.</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>Written δ: how much the loss falls as one neuron&apos;s sum grows. Some books give it the other sign. The delta rule changes each weight by rate × δ × its input.</source>
        <translation>Se escribe δ: cuánto baja la pérdida al crecer la suma de una neurona. Algunos libros le dan el signo contrario. La regla delta cambia cada peso en tasa × δ × su entrada.</translation>
    </message>
    <message>
        <source>Feature vector</source>
        <translation>Vector de características</translation>
    </message>
    <message>
        <source>The list of numbers that describes one thing to the model, such as a penguin&apos;s bill length and flipper length. Each number is a feature, and becomes an input.</source>
        <translation>La lista de números con la que se describe algo al modelo, como la longitud del pico y de la aleta de un pingüino. Cada número es una característica y se convierte en una entrada.</translation>
    </message>
    <message>
        <source>Generalise</source>
        <translation>Generalizar</translation>
    </message>
    <message>
        <source>To do well on rows that were never trained on.</source>
        <translation>Responder bien en filas con las que nunca se ha entrenado.</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradiente</translation>
    </message>
    <message>
        <source>The list of the loss&apos;s slopes, one for each weight. On a map of the weights it points the steepest way uphill.</source>
        <translation>La lista de las pendientes de la pérdida, una por peso. En un mapa de los pesos, señala la subida más empinada.</translation>
    </message>
    <message>
        <source>Hypothesis space</source>
        <translation>Espacio de hipótesis</translation>
    </message>
    <message>
        <source>All the rules that a model could stand for, one for each choice of its weights. Learning searches it, and can find nothing outside it.</source>
        <translation>Todas las reglas que un modelo puede representar, una por cada elección de sus pesos. El aprendizaje busca en él, y no puede encontrar nada que quede fuera.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>The class that a row is said to have, and so its target.</source>
        <translation>La clase que se atribuye a una fila y, por tanto, su objetivo.</translation>
    </message>
    <message>
        <source>Neurons that stand side by side, and all take the same inputs.</source>
        <translation>Neuronas situadas una junto a otra, que reciben todas las mismas entradas.</translation>
    </message>
    <message>
        <source>Chance errors in data: a measurement that is a little off, or a label that is wrong.</source>
        <translation>Errores fortuitos en los datos: una medida algo desviada o una etiqueta equivocada.</translation>
    </message>
    <message>
        <source>A cost for large weights, added to the loss. It pulls every weight towards 0, so that only those that earn their size keep it.</source>
        <translation>Un castigo a los pesos grandes, que se suma a la pérdida. Lleva todos los pesos hacia 0, de modo que solo conservan su tamaño los que se lo ganan.</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>Tangente</translation>
    </message>
    <message>
        <source>The straight line that touches a curve at one point and runs the same way. Its slope is the curve&apos;s slope there.</source>
        <translation>La recta que toca una curva en un punto y lleva su misma dirección. Su pendiente es la de la curva en ese punto.</translation>
    </message>
    <message>
        <source>One of the kinds that rows are sorted into, such as a species. One neuron tells two classes apart: it fires for one and rests for the other.</source>
        <translation>Cada uno de los tipos en que se reparten las filas, como una especie. Una neurona distingue dos clases: dispara con una y queda en reposo con la otra.</translation>
    </message>
    <message>
        <source>Converge</source>
        <translation>Converger</translation>
    </message>
    <message>
        <source>To settle, so that more training changes little or nothing. The perceptron rule has converged when a whole epoch passes with no mistake.</source>
        <translation>Estabilizarse, de modo que seguir entrenando cambia poco o nada. La regla del perceptrón ha convergido cuando pasa una época entera sin fallos.</translation>
    </message>
    <message>
        <source>Dendrite</source>
        <translation>Dendrita</translation>
    </message>
    <message>
        <source>A branch on which a nerve cell receives signals from other cells. In the model, it is an input&apos;s wire.</source>
        <translation>Una rama por la que una célula nerviosa recibe señales de otras células. En el modelo, es la conexión de una entrada.</translation>
    </message>
    <message>
        <source>Diverge</source>
        <translation>Divergir</translation>
    </message>
    <message>
        <source>To get ever worse. With too large a rate, each step overshoots by more than the last, and the loss grows without limit.</source>
        <translation>Empeorar sin parar. Con una tasa demasiado grande, cada paso se pasa de largo más que el anterior y la pérdida crece sin límite.</translation>
    </message>
    <message>
        <source>One turn for every training row. With four rows and one row a step, an epoch is four steps.</source>
        <translation>Un turno para cada fila de entrenamiento. Con cuatro filas y una fila por paso, una época son cuatro pasos.</translation>
    </message>
    <message>
        <source>The target minus the output. Its sign says which way the output should move, and its size says how far.</source>
        <translation>El objetivo menos la salida. Su signo dice hacia dónde debe moverse la salida, y su tamaño, cuánto.</translation>
    </message>
    <message>
        <source>Final test</source>
        <translation>Prueba final</translation>
    </message>
    <message>
        <source>The half of the held-out rows that no choice is made by. It gives an honest score for whatever was chosen.</source>
        <translation>La mitad de las filas reservadas que no se usa para elegir nada. Da una puntuación honesta de lo que se haya elegido.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>A neuron fires when its sum reaches its threshold, and gives its high output, 1. Otherwise it rests.</source>
        <translation>Una neurona dispara cuando su suma alcanza su umbral, y da entonces su salida alta, 1. Si no, queda en reposo.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Puerta lógica</translation>
    </message>
    <message>
        <source>A rule whose inputs and output are each true or false, such as AND or OR; also called a Boolean function. Its truth table has a row for every case.</source>
        <translation>Una regla cuyas entradas y cuya salida valen verdadero o falso, como AND u OR; también se llama compuerta o función booleana. Su tabla de verdad tiene una fila por caso.</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>Descenso de gradiente</translation>
    </message>
    <message>
        <source>Learning by walking downhill. Each step moves every weight a little against its slope, so that the loss falls.</source>
        <translation>Aprender caminando cuesta abajo. Cada paso mueve un poco cada peso en contra de su pendiente, para que baje la pérdida.</translation>
    </message>
    <message>
        <source>Hebb&apos;s rule</source>
        <translation>Regla de Hebb</translation>
    </message>
    <message>
        <source>Add each row&apos;s inputs, times its target and the rate, to the weights, whether the answer was right or not. Connections that are active together grow stronger.</source>
        <translation>Suma a los pesos las entradas de cada fila, multiplicadas por su objetivo y por la tasa, sea correcta o no la respuesta. Las conexiones que se activan juntas se refuerzan.</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Reservadas</translation>
    </message>
    <message>
        <source>Rows that are kept out of training and used only as a test. They show how well the model does on rows that it has never seen.</source>
        <translation>Filas que se apartan del entrenamiento y solo se usan como prueba. Muestran qué tal responde el modelo en filas que nunca ha visto.</translation>
    </message>
    <message>
        <source>Hidden layer</source>
        <translation>Capa oculta</translation>
    </message>
    <message>
        <source>Neurons between the inputs and the output. They describe each row anew, so that the output can part classes that no straight line could.</source>
        <translation>Neuronas situadas entre las entradas y la salida. Describen cada fila de otra manera, para que la salida pueda separar clases que ninguna recta separaría.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>One of the numbers that go into a neuron, written x₁, x₂ and so on: a measurement, or another neuron&apos;s output.</source>
        <translation>Cada uno de los números que entran en una neurona, escritos x₁, x₂, etc.: una medida o la salida de otra neurona.</translation>
    </message>
    <message>
        <source>One number for how far the outputs are from the targets, such as half the squared error, averaged over the rows. Lower is better. Unlike a count of wrong rows, it notices small gains.</source>
        <translation>Un solo número que mide cuánto se alejan las salidas de los objetivos; por ejemplo, la mitad del error al cuadrado, promediada sobre las filas. Cuanto menor, mejor. A diferencia del número de fallos, nota las mejoras pequeñas.</translation>
    </message>
    <message>
        <source>Memorising</source>
        <translation>Memorización</translation>
    </message>
    <message>
        <source>Learning the training rows&apos; accidents instead of the pattern behind them; also called overfitting. The training loss goes on falling while the validation loss rises.</source>
        <translation>Aprender los accidentes de las filas de entrenamiento en vez del patrón que hay detrás; también se llama sobreajuste. La pérdida de entrenamiento sigue bajando mientras la de validación sube.</translation>
    </message>
    <message>
        <source>Keeping a share of the last step&apos;s change in the next, as a rolling ball keeps its speed. It hurries along gentle slopes, and can overshoot.</source>
        <translation>Conservar en cada paso una parte del cambio anterior, como una bola que rueda conserva su velocidad. Acelera en las pendientes suaves, y puede pasarse de largo.</translation>
    </message>
    <message>
        <source>Neurons in layers, where the outputs of one layer are the inputs of the next.</source>
        <translation>Neuronas dispuestas en capas, de modo que las salidas de una capa son las entradas de la siguiente.</translation>
    </message>
    <message>
        <source>A small calculator, modelled on a nerve cell. It multiplies each input by a weight, adds the products, and compares the sum with a threshold.</source>
        <translation>Una pequeña calculadora inspirada en una célula nerviosa. Multiplica cada entrada por un peso, suma los productos y compara la suma con un umbral.</translation>
    </message>
    <message>
        <source>The rule that turns the slopes into a step, such as plain descent, momentum or Adam.</source>
        <translation>La regla que convierte las pendientes en un paso, como el descenso simple, el momento o Adam.</translation>
    </message>
    <message>
        <source>The number that a neuron gives, written y. The last layer&apos;s output is the model&apos;s answer.</source>
        <translation>El número que da una neurona; se escribe y. La salida de la última capa es la respuesta del modelo.</translation>
    </message>
    <message>
        <source>Perceptron rule</source>
        <translation>Regla del perceptrón</translation>
    </message>
    <message>
        <source>After a wrong answer, change each weight by rate × error × its input, and move the threshold the other way. After a right answer, change nothing.</source>
        <translation>Tras un fallo, cambia cada peso en tasa × error × su entrada y mueve el umbral en sentido contrario. Tras un acierto, no cambia nada.</translation>
    </message>
    <message>
        <source>One part of a step: pick a row, sum, compare, update. A network with a hidden layer also has a backward phase.</source>
        <translation>Cada parte de un paso: elegir una fila, sumar, comparar, actualizar. Una red con capa oculta tiene además una fase hacia atrás.</translation>
    </message>
    <message>
        <source>A copy of the best weights so far, kept while the perceptron rule goes on. It gives a useful answer when the classes are not separable.</source>
        <translation>Una copia de los mejores pesos hallados hasta ahora, que se guarda mientras la regla del perceptrón continúa. Da una respuesta útil cuando las clases no son separables.</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Precisión y sensibilidad</translation>
    </message>
    <message>
        <source>Precision is the share of the rows answered as a class that really are it. Recall is the share of that class&apos;s rows that were found.</source>
        <translation>La precisión es la proporción de las filas asignadas a una clase que de verdad son de ella. La sensibilidad (o exhaustividad) es la proporción de las filas de esa clase que se han encontrado.</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>The share of the targets&apos; variance that a fit explains. 1 is perfect, and 0 is no better than answering the mean.</source>
        <translation>La proporción de la varianza de los objetivos que explica un ajuste. 1 es perfecto, y 0 no es mejor que responder la media.</translation>
    </message>
    <message>
        <source>The learning rate: the number that every change to a weight is multiplied by. Too small is slow, and too large can overshoot.</source>
        <translation>La tasa de aprendizaje: el número por el que se multiplica cada cambio de un peso. Si es muy pequeña, se avanza despacio; si es muy grande, los pasos pueden pasarse de largo.</translation>
    </message>
    <message>
        <source>An activation that passes a number above 0 on as it is, and gives 0 for any other. A leaky ReLU gives 0.01 times that number instead, so it always has a slope.</source>
        <translation>Una activación que deja pasar tal cual un número mayor que 0 y da 0 para cualquier otro. La ReLU con fuga da en ese caso 0.01 veces el número, así que siempre tiene pendiente.</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>The root of the mean squared error: a typical miss, in the target&apos;s own units.</source>
        <translation>La raíz del error cuadrático medio: un error típico, en las unidades del propio objetivo.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>One example: its inputs, and the target that goes with them. It is a line in the table and a point in the plot.</source>
        <translation>Un ejemplo: sus entradas y el objetivo que les corresponde. Es una línea en la tabla y un punto en el gráfico.</translation>
    </message>
    <message>
        <source>Shifting and stretching each input to a similar size, so that a column in grams does not drown a column in metres.</source>
        <translation>Desplazar y estirar cada entrada hasta un tamaño parecido, para que una columna en gramos no ahogue a otra en metros.</translation>
    </message>
    <message>
        <source>A plan for lowering the rate as training goes on. Long steps cover ground early, and short ones settle at the end.</source>
        <translation>Un plan para bajar la tasa conforme avanza el entrenamiento. Los pasos largos ganan terreno al principio, y los cortos afinan al final.</translation>
    </message>
    <message>
        <source>The number that fixes all the random choices, such as the starting weights. The same seed gives the same run.</source>
        <translation>El número que fija todas las elecciones al azar, como los pesos iniciales. La misma semilla da la misma ejecución.</translation>
    </message>
    <message>
        <source>Separable</source>
        <translation>Separable</translation>
    </message>
    <message>
        <source>Two classes are separable if a straight line, or with more inputs a flat plane, has one on each side. Only then can one summing neuron get every row right.</source>
        <translation>Dos clases son separables si una recta (o un plano, con más entradas) deja una a cada lado. Solo entonces puede una neurona que suma acertar todas las filas.</translation>
    </message>
    <message>
        <source>An activation shaped like a stretched S, which rises smoothly from 0 to 1. Tanh has the same shape, from −1 to 1.</source>
        <translation>Una activación con forma de S estirada, que sube con suavidad de 0 a 1. La tanh tiene la misma forma, de −1 a 1.</translation>
    </message>
    <message>
        <source>How much one number changes for a small nudge to another, divided by that nudge. Mostly it is the loss, as one weight is nudged. A step activation is flat on both sides of its jump, so it gives no slope to follow.</source>
        <translation>Lo que cambia un número ante un pequeño incremento de otro, dividido entre ese incremento. Casi siempre se trata de la pérdida, al mover un peso. El escalón es plano a ambos lados de su salto, así que no ofrece ninguna pendiente que seguir.</translation>
    </message>
    <message>
        <source>A nerve cell&apos;s body, where the incoming signals add up. In the model, it is the sum and its comparison with the threshold.</source>
        <translation>El cuerpo de una célula nerviosa, donde se suman las señales que llegan. En el modelo, es la suma y su comparación con el umbral.</translation>
    </message>
    <message>
        <source>One round of learning: take a row or a batch, work out the answer, and update the weights. The activation that jumps at the threshold is called a step too.</source>
        <translation>Una ronda de aprendizaje: tomar una fila o un lote, calcular la respuesta y actualizar los pesos. La activación que salta en el umbral es otra cosa: el escalón.</translation>
    </message>
    <message>
        <source>Each input times its weight, all added up: w₁x₁ + w₂x₂ + …. Its sign in the diagram is Σ.</source>
        <translation>Cada entrada por su peso, todo sumado: w₁x₁ + w₂x₂ + …. Su símbolo en el diagrama es Σ.</translation>
    </message>
    <message>
        <source>Many runs that differ in one setting, such as the rate, to show which value works best.</source>
        <translation>Muchas ejecuciones que difieren en un solo ajuste, como la tasa, para ver qué valor funciona mejor.</translation>
    </message>
    <message>
        <source>Synapse</source>
        <translation>Sinapsis</translation>
    </message>
    <message>
        <source>The junction where one nerve cell passes a signal to another. It can excite or inhibit, and learning changes its strength. In the model, it is a weight.</source>
        <translation>La unión por la que una célula nerviosa pasa una señal a otra. Puede excitar o inhibir, y el aprendizaje cambia su fuerza. En el modelo, es un peso.</translation>
    </message>
    <message>
        <source>The right answer for a row: the output that the model should give.</source>
        <translation>La respuesta correcta de una fila: la salida deseada, la que debería dar el modelo.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>The level that the sum must reach for the neuron to fire, written θ. Raising it makes the neuron harder to fire.</source>
        <translation>El nivel que debe alcanzar la suma para que la neurona dispare; se escribe θ. Al subirlo, a la neurona le cuesta más disparar.</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>A sum that equals the threshold exactly. With ≥ the neuron fires, and with &gt; it rests. Textbooks differ, so this is a setting.</source>
        <translation>Una suma exactamente igual al umbral. Con ≥ la neurona dispara, y con &gt; queda en reposo. Los libros no coinciden, así que se puede elegir.</translation>
    </message>
    <message>
        <source>The rows that the model learns from. They are only a sample of all possible cases, so they must be well chosen.</source>
        <translation>Las filas de las que aprende el modelo. Son solo una muestra de todos los casos posibles, así que hay que elegirlas bien.</translation>
    </message>
    <message>
        <source>A change to the weights and the threshold, made by the learning rule.</source>
        <translation>Un cambio de los pesos y del umbral, hecho por la regla de aprendizaje.</translation>
    </message>
    <message>
        <source>The half of the held-out rows that choices are made by, such as when to stop and how many neurons to use.</source>
        <translation>La mitad de las filas reservadas que se usa para tomar decisiones, como cuándo parar o cuántas neuronas poner.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>How much an input counts, written w₁, w₂ and so on. A positive weight lets its input push towards firing, and a negative one towards resting. All that a neuron learns is in its weights and threshold.</source>
        <translation>Cuánto cuenta una entrada; se escribe w₁, w₂, etc. Con un peso positivo, la entrada empuja hacia el disparo, y con uno negativo, hacia el reposo. Todo lo que aprende una neurona está en sus pesos y su umbral.</translation>
    </message>
    <message>
        <source>A map on which each point is one choice of weights. Learning is a path across it, in search of a point with little error.</source>
        <translation>Un mapa en el que cada punto es una elección de pesos. Aprender es recorrerlo en busca de un punto con poco error.</translation>
    </message>
    <message>
        <source>The gate that fires when exactly one of its two inputs is true. It is not separable, so one summing neuron cannot learn it, but a small network can.</source>
        <translation>La puerta que dispara cuando exactamente una de sus dos entradas es verdadera. No es separable, así que una neurona que suma no puede aprenderla, pero una red pequeña sí.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Rows counted</source>
        <translation>Filas contadas</translation>
    </message>
    <message>
        <source>Held-out rows show how well it does on rows that it never saw.</source>
        <translation>Las filas reservadas muestran qué tal responde en filas que nunca ha visto.</translation>
    </message>
    <message>
        <source>Rows of the cell</source>
        <translation>Filas de la celda</translation>
    </message>
    <message>
        <source>Click a row to follow it through the model.</source>
        <translation>Haz clic en una fila para seguirla por el modelo.</translation>
    </message>
    <message numerus="yes">
        <source>at %1 of %n rate</source>
        <comment>at %1 of %n rates</comment>
        <translation>
            <numerusform>con %1 de %n tasa</numerusform>
            <numerusform>con %1 de %n tasas</numerusform>
        </translation>
    </message>
    <message>
        <source>Every run reached the goal %1.</source>
        <translation>Todas las ejecuciones llegan a la meta %1.</translation>
    </message>
    <message numerus="yes">
        <source>At best %1 of %n run reached the goal, %2.</source>
        <comment>At best %1 of %n runs reached the goal, %2.</comment>
        <translation>
            <numerusform>Como mucho, llega a la meta %1 de %n ejecución, %2.</numerusform>
            <numerusform>Como mucho, la meta se alcanza en %1 de %n ejecuciones, %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Parameter plotted across</source>
        <translation>Parámetro en horizontal</translation>
    </message>
    <message>
        <source>The weight or threshold along the bottom.</source>
        <translation>El peso o umbral del eje horizontal.</translation>
    </message>
    <message>
        <source>Parameter plotted up</source>
        <translation>Parámetro en vertical</translation>
    </message>
    <message>
        <source>The weight or threshold up the side.</source>
        <translation>El peso o umbral del eje vertical.</translation>
    </message>
    <message>
        <source>Change the writing</source>
        <translation>Cambiar la escritura</translation>
    </message>
    <message>
        <source>The commands train and render need none: see neuronlab --help.</source>
        <translation>Los comandos train y render no la necesitan: consulta neuronlab --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>No hay ninguna pantalla en la que abrir la ventana.</translation>
    </message>
    <message>
        <source>The display cannot be opened.</source>
        <translation>No se puede abrir la pantalla.</translation>
    </message>
    <message>
        <source>Compares up to 8 rates.</source>
        <translation>Compara hasta 8 tasas.</translation>
    </message>
    <message>
        <source>Compares a run with these options changed. Repeat it for up to 8.</source>
        <translation>Compara una ejecución con estas opciones cambiadas. Se puede repetir hasta 8 veces.</translation>
    </message>
    <message>
        <source>Compares the lanes that suit this topic.</source>
        <translation>Compara los carriles adecuados a este tema.</translation>
    </message>
    <message>
        <source>The colours.</source>
        <translation>Los colores.</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>No se puede escribir en la salida estándar: %1.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>--threshold and --bias set the same number, as the bias is −threshold. Give one of them.</source>
        <translation>--threshold y --bias fijan el mismo número, ya que el sesgo es −umbral. Usa solo una de las dos.</translation>
    </message>
    <message>
        <source>These options change what the run is made from, so it begins again and does not go on from step %1.</source>
        <translation>Estas opciones cambian aquello de lo que parte la ejecución, así que empieza de nuevo y no sigue desde el paso %1.</translation>
    </message>
    <message>
        <source>These options replace the edits that were saved after step %1.</source>
        <translation>Estas opciones sustituyen las ediciones guardadas tras el paso %1.</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, in place of the first that holds a table.</source>
        <translation>Una hoja del libro, en lugar de la primera que contenga una tabla.</translation>
    </message>
    <message>
        <source>What stands between the cells of a text, in place of what is found.</source>
        <translation>Lo que separa las celdas de un texto, en lugar de lo que se detecte.</translation>
    </message>
    <message>
        <source>Of a text that is not UTF-8, such as windows-1252.</source>
        <translation>La de un texto que no sea UTF-8, como windows-1252.</translation>
    </message>
    <message>
        <source>The column or columns to learn, by name or by position from 1.</source>
        <translation>La columna o las columnas que se aprenden, por nombre o por posición desde 1.</translation>
    </message>
    <message>
        <source>The columns to learn it from.</source>
        <translation>Las columnas de las que se aprende.</translation>
    </message>
    <message>
        <source>Tells classes apart, or fits a number.</source>
        <translation>Distingue clases o ajusta un número.</translation>
    </message>
    <message>
        <source>The classes to keep, in this order. Of two, the second fires.</source>
        <translation>Las clases que se conservan, en este orden. De dos, dispara la segunda.</translation>
    </message>
    <message>
        <source>Fills an empty input from the training rows, or leaves its row out.</source>
        <translation>Rellena una entrada vacía a partir de las filas de entrenamiento, u omite su fila.</translation>
    </message>
    <message>
        <source>How many points to generate.</source>
        <translation>Cuántos puntos generar.</translation>
    </message>
    <message>
        <source>How far generated points stray, from 0 to 1.</source>
        <translation>Cuánto se dispersan los puntos generados, de 0 a 1.</translation>
    </message>
    <message>
        <source>Begins a saved run again, with the settings of its saved step.</source>
        <translation>Vuelve a empezar una ejecución guardada, con los ajustes del paso en que se guardó.</translation>
    </message>
    <message>
        <source>A SOURCE is needed: a data file, or a built-in name such as xor or iris.</source>
        <translation>Falta SOURCE: un archivo de datos o el nombre de unos datos incluidos, como xor o iris.</translation>
    </message>
    <message>
        <source>--rows and --noise draw new data, and a saved experiment holds its own.</source>
        <translation>--rows y --noise generan datos nuevos, y un experimento guardado lleva los suyos.</translation>
    </message>
    <message>
        <source>--sheet, --separator and --encoding say how to read a table, and a saved experiment holds its own.</source>
        <translation>--sheet, --separator y --encoding dicen cómo leer una tabla, y un experimento guardado lleva la suya.</translation>
    </message>
    <message>
        <source>“%1” is a lesson. Open it in the window, or give it to “lesson check”.</source>
        <translation>«%1» es una lección. Ábrela en la ventana o pásala a «lesson check».</translation>
    </message>
    <message>
        <source>Use --%1 %2, or --epochs 0 to evaluate without training.</source>
        <translation>Usa --%1 %2, o --epochs 0 para evaluar sin entrenar.</translation>
    </message>
    <message>
        <source>The saved run has had %1 and %2, and is at its limit. To go on, give a higher --epochs or --steps: they count from the start of the run.</source>
        <translation>La ejecución guardada lleva %1 y %2, y está en su límite. Para seguir, da un valor mayor a --epochs o --steps: cuentan desde el inicio de la ejecución.</translation>
    </message>
    <message numerus="yes">
        <source>%n step</source>
        <comment>%n steps</comment>
        <translation>
            <numerusform>%n paso</numerusform>
            <numerusform>%n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the files go.</source>
        <translation>Dónde se guardan los archivos.</translation>
    </message>
    <message>
        <source>The class list. Each student&apos;s numbers are checked, and marking will say who is missing.</source>
        <translation>La lista del grupo. Se comprueban los números de cada estudiante y, al calificar, se indica quién falta.</translation>
    </message>
    <message>
        <source>The title of a ready-made assignment.</source>
        <translation>El título de una tarea ya preparada.</translation>
    </message>
    <message>
        <source>A saved experiment, whose notation, textbook and layers a ready-made assignment takes.</source>
        <translation>Un experimento guardado, del que una tarea ya preparada toma la notación, el libro de texto y las capas.</translation>
    </message>
    <message>
        <source>Writes over files of the same names.</source>
        <translation>Sobrescribe los archivos con el mismo nombre.</translation>
    </message>
    <message>
        <source>--title and --like are for a ready-made assignment. A lesson has its own.</source>
        <translation>--title y --like son para una tarea ya preparada. Una lección lleva los suyos.</translation>
    </message>
    <message>
        <source>Name a lesson and a folder, as in “%1”.</source>
        <translation>Indica una lección y una carpeta, como en «%1».</translation>
    </message>
    <message>
        <source>“%1” is there already, and hand-ins for it can be marked only with it. Choose another folder, or add --replace.</source>
        <translation>«%1» ya existe, y sus entregas solo se pueden calificar con ese archivo. Elige otra carpeta o añade --replace.</translation>
    </message>
    <message>
        <source>LESSON | backpropagation | perceptron --out FOLDER [options]</source>
        <translation>LESSON | backpropagation | perceptron --out FOLDER [opciones]</translation>
    </message>
    <message>
        <source>Makes an assignment: a copy for the students, without the key, and one for marking.</source>
        <translation>Crea una tarea: una copia para los estudiantes, sin solucionario, y otra para calificar.</translation>
    </message>
    <message>
        <source>The step-by-step table, the scores of each epoch, the model for numpy, or its training for PyTorch.</source>
        <translation>La tabla paso a paso, las puntuaciones de cada época, el modelo para numpy o su entrenamiento para PyTorch.</translation>
    </message>
    <message>
        <source>Where to write it: .csv, .md or .tex for the steps, .csv for the curves, and .py for the scripts.</source>
        <translation>Dónde escribirlo: .csv, .md o .tex para los pasos, .csv para las curvas y .py para los scripts.</translation>
    </message>
    <message>
        <source>.csv, .md or .tex</source>
        <translation>.csv, .md o .tex</translation>
    </message>
    <message>
        <source>--out: expected a name that ends in %1, not &quot;%2&quot;</source>
        <translation>--out: se esperaba un nombre terminado en %1, no «%2»</translation>
    </message>
    <message>
        <source>--what and --out are needed, as in --what steps --out steps.csv.</source>
        <translation>Hacen falta --what y --out, como en --what steps --out steps.csv.</translation>
    </message>
    <message>
        <source>--out names the source, which it would replace.</source>
        <translation>--out indica el archivo de origen, que quedaría reemplazado.</translation>
    </message>
    <message>
        <source>SOURCE [options] --what steps|curves|script|torch --out FILE</source>
        <translation>SOURCE [opciones] --what steps|curves|script|torch --out FILE</translation>
    </message>
    <message>
        <source>Trains as train does, then writes its steps, its curves or a Python script.</source>
        <translation>Entrena igual que train y escribe sus pasos, sus curvas o un script de Python.</translation>
    </message>
    <message>
        <source>Says whether one neuron can tell the two classes apart.</source>
        <translation>Dice si una sola neurona puede distinguir las dos clases.</translation>
    </message>
    <message>
        <source>Prints JSON in place of text.</source>
        <translation>Imprime JSON en lugar de texto.</translation>
    </message>
    <message>
        <source>--separable needs two classes, but the target is a number to fit. Choose another --target, or --task classify.</source>
        <translation>--separable necesita dos clases, pero el objetivo es un número que ajustar. Elige otro --target, o --task classify.</translation>
    </message>
    <message>
        <source>--separable needs two classes, but there are %1. Keep two with --classes A,B.</source>
        <translation>--separable necesita dos clases, pero hay %1. Conserva dos con --classes A,B.</translation>
    </message>
    <message>
        <source>SOURCE [options]</source>
        <translation>SOURCE [opciones]</translation>
    </message>
    <message>
        <source>Says how the data were read.</source>
        <translation>Dice cómo se han leído los datos.</translation>
    </message>
    <message>
        <source>Prints the result as JSON.</source>
        <translation>Imprime el resultado como JSON.</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>bien</translation>
    </message>
    <message>
        <source>FAILS</source>
        <translation>FALLA</translation>
    </message>
    <message numerus="yes">
        <source>%n goal</source>
        <comment>%n goals</comment>
        <translation>
            <numerusform>%n meta</numerusform>
            <numerusform>%n metas</numerusform>
        </translation>
    </message>
    <message>
        <source>Use “lesson list”, or “lesson check” with any lesson files. To open a lesson, name its file alone.</source>
        <translation>Usa «lesson list», o «lesson check» con los archivos de lección que quieras. Para abrir una lección, indica solo su archivo.</translation>
    </message>
    <message>
        <source>list | check [FILE...]</source>
        <translation>list | check [FILE...]</translation>
    </message>
    <message>
        <source>Lists the lessons, or proves that each goal is false at first and true after its solution.</source>
        <translation>Enumera las lecciones, o demuestra que cada meta no se cumple al principio y sí tras su solución.</translation>
    </message>
    <message>
        <source>Writes the marks there, and the feedback beside them.</source>
        <translation>Escribe ahí las calificaciones y, a su lado, los comentarios.</translation>
    </message>
    <message>
        <source>The class list, in place of the one beside the assignment.</source>
        <translation>La lista del grupo, en lugar de la que está junto a la tarea.</translation>
    </message>
    <message>
        <source>Name your copy of the assignment and the folder of hand-ins, as in “%1”.</source>
        <translation>Indica tu copia de la tarea y la carpeta de entregas, como en «%1».</translation>
    </message>
    <message>
        <source>--out: the marks need a file whose name ends in .csv.</source>
        <translation>--out: las calificaciones necesitan un archivo cuyo nombre termine en .csv.</translation>
    </message>
    <message>
        <source>“%1” is not a table of marks as Neuron Lab wrote it, so it was not replaced. Pick another name.</source>
        <translation>«%1» no es una tabla de calificaciones tal como la escribió Neuron Lab, así que no se reemplazó. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Marking: %1%</source>
        <translation>Calificando: %1%</translation>
    </message>
    <message>
        <source>The marks are in “%1”, and each student&apos;s feedback in “%2”.</source>
        <translation>Las calificaciones están en «%1», y los comentarios para cada estudiante, en «%2».</translation>
    </message>
    <message>
        <source>ASSIGNMENT FOLDER [--out FILE.csv] [--class FILE]</source>
        <translation>ASSIGNMENT FOLDER [--out FILE.csv] [--class FILE]</translation>
    </message>
    <message>
        <source>Marks every hand-in in a folder or a zip archive, and says how the class did.</source>
        <translation>Califica todas las entregas de una carpeta o de un archivo zip, y resume los resultados del grupo.</translation>
    </message>
    <message>
        <source>Two files are needed: an EXPERIMENT, which train --save writes, and then the DATA to predict.</source>
        <translation>Hacen falta dos archivos: EXPERIMENT, que se escribe con train --save, y después DATA, con las filas que predecir.</translation>
    </message>
    <message>
        <source>EXPERIMENT DATA [options]</source>
        <translation>EXPERIMENT DATA [opciones]</translation>
    </message>
    <message>
        <source>Prints the rows of the file DATA as CSV, with a saved experiment&apos;s predictions.</source>
        <translation>Imprime como CSV las filas del archivo DATA, con las predicciones de un experimento guardado.</translation>
    </message>
    <message>
        <source>expected a size such as 1280x720, each side from %1 to %2, not &quot;%3&quot;</source>
        <translation>se esperaba un tamaño como 1280x720, con cada lado de %1 a %2, no «%3»</translation>
    </message>
    <message>
        <source>expected a file name that ends in .png, .svg, .pdf or .gif, not &quot;%1&quot;</source>
        <translation>se esperaba un nombre de archivo terminado en .png, .svg, .pdf o .gif, no «%1»</translation>
    </message>
    <message>
        <source>expected the name of a folder</source>
        <translation>se esperaba el nombre de una carpeta</translation>
    </message>
    <message>
        <source>Drawing the animation: %1 of 100</source>
        <translation>Dibujando la animación: %1 de 100</translation>
    </message>
    <message>
        <source>What to draw (window): %1.</source>
        <translation>Qué dibujar (window): %1.</translation>
    </message>
    <message>
        <source>In pixels (1280x720).</source>
        <translation>En píxeles (1280x720).</translation>
    </message>
    <message>
        <source>Where to draw it: a .png, .svg or .pdf file, or a .gif for an animation.</source>
        <translation>Dónde dibujarlo: un archivo .png, .svg o .pdf, o un .gif para una animación.</translation>
    </message>
    <message>
        <source>Draws an animation as numbered PNG files.</source>
        <translation>Dibuja una animación como archivos PNG numerados.</translation>
    </message>
    <message>
        <source>How long an animation lasts, from %1 to %2 (%3).</source>
        <translation>Cuánto dura una animación, de %1 a %2 (%3).</translation>
    </message>
    <message>
        <source>Rewinds to this step after training. An animation ends there.</source>
        <translation>Retrocede a este paso tras entrenar. Una animación termina ahí.</translation>
    </message>
    <message>
        <source>The weight or threshold that the views chain and slope follow, counted from 1 by layer, then neuron (1).</source>
        <translation>El peso o umbral que siguen las vistas chain y slope, contado desde 1 por capa y luego por neurona (1).</translation>
    </message>
    <message>
        <source>--out is needed: the .png, .svg, .pdf or .gif file to draw to.</source>
        <translation>Falta --out: el archivo .png, .svg, .pdf o .gif en el que dibujar.</translation>
    </message>
    <message>
        <source>--frames and --seconds are for an animation, so --out must name a .gif file, or be left out.</source>
        <translation>--frames y --seconds son para una animación, así que --out debe indicar un archivo .gif u omitirse.</translation>
    </message>
    <message>
        <source>The view %1 does not follow a run step by step, so it gives no animation.</source>
        <translation>La vista %1 no sigue una ejecución paso a paso, así que no da una animación.</translation>
    </message>
    <message>
        <source>--rates, --lane and --compare go with the views window, rates, weights, race, lanes, sweep and finder.</source>
        <translation>--rates, --lane y --compare se usan con las vistas window, rates, weights, race, lanes, sweep y finder.</translation>
    </message>
    <message>
        <source>--parameter goes with the views chain and slope.</source>
        <translation>--parameter se usa con las vistas chain y slope.</translation>
    </message>
    <message>
        <source>SOURCE [options] --view V --size WxH --out FILE</source>
        <translation>SOURCE [opciones] --view V --size WxH --out FILE</translation>
    </message>
    <message>
        <source>Trains as train does, then draws a view of the window to a file, still or moving.</source>
        <translation>Entrena igual que train y dibuja en un archivo una vista de la ventana, fija o animada.</translation>
    </message>
    <message>
        <source>A sweep takes its rates from --rates, not from --rate.</source>
        <translation>Un barrido toma sus tasas de --rates, no de --rate.</translation>
    </message>
    <message>
        <source>--rates is needed, with a list such as %1, or else --lane.</source>
        <translation>Hace falta --rates, con una lista como %1, o bien --lane.</translation>
    </message>
    <message>
        <source>A sweep makes up to %1 runs. Your --rates, --lane and --seeds ask for %2 × %3.</source>
        <translation>Un barrido hace hasta %1 ejecuciones. Con --rates, --lane y --seeds pides %2 × %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n lane</source>
        <comment>%n lanes</comment>
        <translation>
            <numerusform>%n carril</numerusform>
            <numerusform>%n carriles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seed</source>
        <comment>%n seeds</comment>
        <translation>
            <numerusform>%n semilla</numerusform>
            <numerusform>%n semillas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <translation>Ejecuciones terminadas: %1 de %2</translation>
    </message>
    <message>
        <source>--seeds draws new starts, and a saved run goes on from its step. Add --seed 1 to begin it again.</source>
        <translation>--seeds sortea inicios nuevos, y una ejecución guardada sigue desde su paso. Añade --seed 1 para empezarla de nuevo.</translation>
    </message>
    <message>
        <source>each rate below</source>
        <translation>cada una de las tasas de abajo</translation>
    </message>
    <message>
        <source>changed as each lane says</source>
        <translation>con los cambios de cada carril</translation>
    </message>
    <message>
        <source>SOURCE --rates A,B,... | --lane &quot;NAME=VALUE ...&quot; [--seeds N] [options]</source>
        <translation>SOURCE --rates A,B,... | --lane &quot;NAME=VALUE ...&quot; [--seeds N] [opciones]</translation>
    </message>
    <message>
        <source>Trains the same start with several rates or other settings, and compares the runs.</source>
        <translation>Entrena desde un mismo inicio con varias tasas u otros ajustes, y compara las ejecuciones.</translation>
    </message>
    <message>
        <source>Writes the experiment, as it ends, to a .neuronlab file.</source>
        <translation>Escribe el experimento, tal como acaba, en un archivo .neuronlab.</translation>
    </message>
    <message>
        <source>Prints the arithmetic of every step.</source>
        <translation>Imprime los cálculos de cada paso.</translation>
    </message>
    <message>
        <source>Step %1, epoch %2: %3</source>
        <translation>Paso %1, época %2: %3</translation>
    </message>
    <message>
        <source>expected a name that ends in .neuronlab, not &quot;%1&quot;</source>
        <translation>se esperaba un nombre terminado en .neuronlab, no «%1»</translation>
    </message>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>No existe la carpeta «%1».</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be written: %2.</source>
        <translation>No se puede escribir en la carpeta «%1»: %2.</translation>
    </message>
    <message>
        <source>Trains, and prints a summary.</source>
        <translation>Entrena e imprime un resumen.</translation>
    </message>
    <message>
        <source>[SOURCE] [options]</source>
        <translation>[SOURCE] [opciones]</translation>
    </message>
    <message>
        <source>Opens the window, on the AND gate unless a SOURCE or a lesson file is given.</source>
        <translation>Abre la ventana, con la puerta AND salvo que se indique SOURCE o un archivo de lección.</translation>
    </message>
    <message>
        <source>How many different exercises, up to %1 (%2). --seed picks the set.</source>
        <translation>Cuántos ejercicios distintos, hasta %1 (%2). --seed elige la serie.</translation>
    </message>
    <message>
        <source>A list of the students. Each gets a named sheet in a file of their own.</source>
        <translation>Una lista de los estudiantes. Cada uno recibe una hoja con su nombre, en un archivo propio.</translation>
    </message>
    <message>
        <source>The size of the pages (a4).</source>
        <translation>El tamaño de las páginas (a4).</translation>
    </message>
    <message>
        <source>The folder for the files. It is made if need be.</source>
        <translation>La carpeta para los archivos. Se crea si hace falta.</translation>
    </message>
    <message>
        <source>Replaces worksheets that are already in that folder.</source>
        <translation>Reemplaza las hojas de ejercicios que ya haya en esa carpeta.</translation>
    </message>
    <message>
        <source>“%1” already holds %2. Name another folder, or add --replace.</source>
        <translation>«%1» ya contiene %2. Indica otra carpeta o añade --replace.</translation>
    </message>
    <message>
        <source>--out is needed: the folder to write the worksheets to.</source>
        <translation>Falta --out: la carpeta en la que escribir las hojas de ejercicios.</translation>
    </message>
    <message>
        <source>Each exercise has a start of its own, in place of the one given.</source>
        <translation>Cada ejercicio tiene su propio inicio, en lugar del indicado.</translation>
    </message>
    <message>
        <source>The page sets how long an exercise may take, not --epochs or --steps.</source>
        <translation>La duración de un ejercicio la limita la página, no --epochs ni --steps.</translation>
    </message>
    <message>
        <source>SOURCE [options] --count N --seed S --out DIR</source>
        <translation>SOURCE [opciones] --count N --seed S --out DIR</translation>
    </message>
    <message>
        <source>Writes different exercises for pencil and paper and their answer key, as PDF, LaTeX, CSV and Moodle XML.</source>
        <translation>Escribe ejercicios distintos para lápiz y papel, con su solucionario, en PDF, LaTeX, CSV y Moodle XML.</translation>
    </message>
    <message>
        <source>The language of all text for people (the system&apos;s).</source>
        <translation>El idioma de todo el texto para personas (el del sistema).</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>There is not enough memory for these data.</source>
        <translation>No hay memoria suficiente para estos datos.</translation>
    </message>
    <message>
        <source>momentum %1</source>
        <translation>momento %1</translation>
    </message>
    <message>
        <source>%1 with %2 = %3</source>
        <translation>%1 con %2 = %3</translation>
    </message>
    <message>
        <source>a goal&apos;s work has too many actions</source>
        <translation>el trabajo de una meta tiene demasiadas acciones</translation>
    </message>
    <message>
        <source>a goal has too many answers</source>
        <translation>una meta tiene demasiadas respuestas</translation>
    </message>
    <message>
        <source>a page has too many runs</source>
        <translation>una página tiene demasiadas ejecuciones</translation>
    </message>
    <message>
        <source>it has too many pages</source>
        <translation>tiene demasiadas páginas</translation>
    </message>
    <message>
        <source>Line %1, column %2 (%3): %4</source>
        <translation>Línea %1, columna %2 (%3): %4</translation>
    </message>
    <message>
        <source>A factor is 0 on this row, so a nudge to %1 does not move the loss.</source>
        <translation>Un factor es 0 en esta fila, así que mover un poco %1 no cambia la pérdida.</translation>
    </message>
    <message>
        <source>Nudge %2 by %1: the loss moves by %3, and that ÷ %1 is %4.</source>
        <translation>Suma %1 a %2: la pérdida varía en %3, y eso ÷ %1 da %4.</translation>
    </message>
    <message numerus="yes">
        <source>minus w × %1, on %n path</source>
        <comment>minus w × %1, on %n paths</comment>
        <translation>
            <numerusform>menos w × %1, en %n camino</numerusform>
            <numerusform>menos w × %1, en %n caminos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>w × %1 on %n path</source>
        <comment>w × %1 on %n paths</comment>
        <translation>
            <numerusform>w × %1 en %n camino</numerusform>
            <numerusform>w × %1 en %n caminos</numerusform>
        </translation>
    </message>
    <message>
        <source>from output − target</source>
        <translation>de salida − objetivo</translation>
    </message>
    <message>
        <source>cross-entropy cancels the slope</source>
        <translation>la entropía cruzada cancela la pendiente</translation>
    </message>
    <message>
        <source>through the softmax</source>
        <translation>a través de softmax</translation>
    </message>
    <message>
        <source>the same everywhere</source>
        <translation>igual en todas partes</translation>
    </message>
    <message>
        <source>%1 is above 0</source>
        <translation>%1 es mayor que 0</translation>
    </message>
    <message>
        <source>%1 is not above 0</source>
        <translation>%1 no es mayor que 0</translation>
    </message>
    <message>
        <source>slope of %1</source>
        <translation>pendiente de %1</translation>
    </message>
    <message>
        <source>it is added</source>
        <translation>se suma</translation>
    </message>
    <message>
        <source>it is subtracted</source>
        <translation>se resta</translation>
    </message>
    <message>
        <source>its input, %1</source>
        <translation>su entrada, %1</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>ᵀ swaps rows and columns, f′ is the slope, and ∘ multiplies entry by entry</source>
        <translation>ᵀ intercambia filas y columnas, f′ es la pendiente y ∘ multiplica elemento a elemento</translation>
    </message>
    <message>
        <source>each weight gains the change that is worked out under Words</source>
        <translation>a cada peso se le suma el cambio que se calcula en Palabras</translation>
    </message>
    <message>
        <source>expected two different numbers</source>
        <translation>se esperaban dos números distintos</translation>
    </message>
    <message>
        <source>expected a layer of the network, and one of its neurons</source>
        <translation>se esperaba una capa de la red y una de sus neuronas</translation>
    </message>
    <message>
        <source>a pinned curve can have up to %1 points</source>
        <translation>una curva fijada puede tener hasta %1 puntos</translation>
    </message>
    <message>
        <source>expected epochs that rise from 0 or more, each with its error</source>
        <translation>se esperaban épocas crecientes a partir de 0 o más, cada una con su error</translation>
    </message>
    <message>
        <source>expected up to %1 strokes of %2 points, with numbers from 0 to 1</source>
        <translation>se esperaban hasta %1 trazos de %2 puntos, con números de 0 a 1</translation>
    </message>
    <message>
        <source>each neuron&apos;s sum, then its output</source>
        <translation>la suma de cada neurona y, después, su salida</translation>
    </message>
    <message>
        <source>%1 leads, so:</source>
        <translation>%1 es la mayor, así que:</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Señales</translation>
    </message>
    <message>
        <source>the chain rule, from the loss back</source>
        <translation>la regla de la cadena, desde la pérdida hacia atrás</translation>
    </message>
    <message>
        <source>%1 = what comes back × slope</source>
        <translation>%1 = lo que vuelve × pendiente</translation>
    </message>
    <message>
        <source>each weight moves against its gradient</source>
        <translation>cada peso se mueve en contra de su gradiente</translation>
    </message>
    <message numerus="yes">
        <source>each weight changes by Σ %1 × input over %n row</source>
        <comment>each weight changes by Σ %1 × input over all %n rows</comment>
        <translation>
            <numerusform>cada peso cambia en Σ %1 × entrada sobre %n fila</numerusform>
            <numerusform>cada peso cambia en Σ %1 × entrada sobre las %n filas</numerusform>
        </translation>
    </message>
    <message>
        <source>each weight moves against %1 × its input</source>
        <translation>cada peso se mueve en contra de %1 × su entrada</translation>
    </message>
    <message>
        <source>each weight follows %1 × its input</source>
        <translation>cada peso cambia según %1 × su entrada</translation>
    </message>
    <message>
        <source>In units</source>
        <translation>En unidades</translation>
    </message>
    <message>
        <source>sign</source>
        <translation>signo</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer version of Neuron Lab, in format %2. This version reads up to format %3. Update Neuron Lab to open it.</source>
        <translation>«%1» se guardó con una versión más reciente de Neuron Lab, en el formato %2. Esta versión lee hasta el formato %3. Actualiza Neuron Lab para abrirlo.</translation>
    </message>
    <message>
        <source>there is no page. Begin each with “## ” and its title</source>
        <translation>no hay ninguna página. Empieza cada una con «## » y su título</translation>
    </message>
    <message>
        <source>this is not UTF-8 text. Save the lesson again as plain text in UTF-8</source>
        <translation>esto no es texto UTF-8. Vuelve a guardar la lección como texto sin formato en UTF-8</translation>
    </message>
    <message>
        <source>a lesson has one title. A page begins with “## ”</source>
        <translation>una lección tiene un solo título. Una página empieza con «## »</translation>
    </message>
    <message>
        <source>expected a title of 1 to 200 letters</source>
        <translation>se esperaba un título de 1 a 200 caracteres</translation>
    </message>
    <message>
        <source>a lesson can have up to %1 pages</source>
        <translation>una lección puede tener hasta %1 páginas</translation>
    </message>
    <message>
        <source>a lesson loads nothing from outside, so it has no pictures</source>
        <translation>una lección no carga nada de fuera, así que no lleva imágenes</translation>
    </message>
    <message>
        <source>a letter can have up to %1 accents</source>
        <translation>una letra puede llevar hasta %1 acentos</translation>
    </message>
    <message>
        <source>expected a name, a colon and a value, as in “%1”. Each stands on one line</source>
        <translation>se esperaba un nombre, dos puntos y un valor, como en «%1». Cada uno ocupa una sola línea</translation>
    </message>
    <message>
        <source>a lab block can have up to %1 lines of %2 letters</source>
        <translation>un bloque lab puede tener hasta %1 líneas de %2 caracteres</translation>
    </message>
    <message>
        <source>this page has a %1 block already</source>
        <translation>esta página ya tiene un bloque %1</translation>
    </message>
    <message>
        <source>this block is never closed with %1</source>
        <translation>este bloque no se cierra con %1</translation>
    </message>
    <message>
        <source>The work does not meet the goal.</source>
        <translation>El trabajo no cumple la meta.</translation>
    </message>
    <message>
        <source>“%1” is chosen.</source>
        <translation>Se ha elegido «%1».</translation>
    </message>
    <message>
        <source>A blank is empty.</source>
        <translation>Hay una casilla vacía.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>this page has its data in a table already</source>
        <translation>esta página ya tiene sus datos en una tabla</translation>
    </message>
    <message>
        <source>this page has no data. Add a lab block with a line such as “data: and”</source>
        <translation>esta página no tiene datos. Añade un bloque lab con una línea como «data: and»</translation>
    </message>
    <message>
        <source>this page has its data in an experiment already</source>
        <translation>esta página ya tiene sus datos en un experimento</translation>
    </message>
    <message>
        <source>expected up to %1 rates of 0 or more</source>
        <translation>se esperaban hasta %1 tasas mayores o iguales que 0</translation>
    </message>
    <message>
        <source>the view “%1” has nothing to show of this experiment</source>
        <translation>la vista «%1» no tiene nada que mostrar de este experimento</translation>
    </message>
    <message>
        <source>expected up to %1 different views</source>
        <translation>se esperaban hasta %1 vistas distintas</translation>
    </message>
    <message>
        <source>expected a value after “%1:”</source>
        <translation>se esperaba un valor tras «%1:»</translation>
    </message>
    <message>
        <source>it needs a control that the page does not list</source>
        <translation>necesita un control que la página no incluye</translation>
    </message>
    <message>
        <source>there is no practice view, or no step left to practise</source>
        <translation>no hay vista de práctica, o no queda ningún paso que practicar</translation>
    </message>
    <message>
        <source>%1 cannot be worked out. Write it as in “2 * (w - 1)”</source>
        <translation>%1 no se puede calcular. Escríbelo como en «2 * (w - 1)»</translation>
    </message>
    <message>
        <source>%1 has no “draw:” or “let:” line above</source>
        <translation>%1 no tiene antes una línea «draw:» ni «let:»</translation>
    </message>
    <message>
        <source>%1 has handed in more than once, and the latest counts.</source>
        <translation>%1 ha entregado más de una vez, y cuenta la última.</translation>
    </message>
    <message>
        <source>Someone of another name has typed the same id.</source>
        <translation>Alguien con otro nombre ha escrito el mismo identificador.</translation>
    </message>
    <message>
        <source>the setting %1 is out of range</source>
        <translation>el ajuste %1 está fuera de rango</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Use a linear output</source>
        <translation>Usar salida lineal</translation>
    </message>
    <message numerus="yes">
        <source>That is about the least loss that a linear neuron can have here with its threshold fixed.</source>
        <comment>That is about the least loss that linear neurons can have here with their thresholds fixed.</comment>
        <translation>
            <numerusform>Es casi la menor pérdida que puede lograr aquí una neurona lineal con el umbral fijo.</numerusform>
            <numerusform>Es casi la menor pérdida que pueden lograr aquí unas neuronas lineales con los umbrales fijos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is about the least loss that a linear neuron can have here.</source>
        <comment>That is about the least loss that linear neurons can have here.</comment>
        <translation>
            <numerusform>Es casi la menor pérdida que puede lograr aquí una neurona lineal.</numerusform>
            <numerusform>Es casi la menor pérdida que pueden lograr aquí unas neuronas lineales.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some targets lie outside the values that the output&apos;s activation can give.</source>
        <translation>Algunos objetivos quedan fuera de los valores que puede dar la activación de la salida.</translation>
    </message>
    <message>
        <source>Code classes 0 and 1</source>
        <translation>Codificar las clases con 0 y 1</translation>
    </message>
    <message numerus="yes">
        <source>%1 has the same weights as another.</source>
        <comment>%1 have the same weights as another.</comment>
        <translation>
            <numerusform>%1 tiene los mismos pesos que otra.</numerusform>
            <numerusform>%1 tienen los mismos pesos que otra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Neurons that start equal get equal changes, so they stay equal and act as one.</source>
        <translation>Las neuronas que empiezan iguales reciben cambios iguales, así que siguen iguales y actúan como una sola.</translation>
    </message>
    <message>
        <source>A sum of sums is still a sum, so linear hidden neurons can do no more than none at all.</source>
        <translation>Una suma de sumas sigue siendo una suma, así que tener neuronas ocultas lineales es como no tener ninguna.</translation>
    </message>
    <message>
        <source>The rate of %1 is too low: the steps are too short to get there.</source>
        <translation>La tasa de %1 es demasiado baja: los pasos son demasiado cortos para llegar.</translation>
    </message>
    <message numerus="yes">
        <source>The rate of %1 is too high: after its long steps, %n ReLU is dead.</source>
        <comment>The rate of %1 is too high: after its long steps, %n ReLUs are dead.</comment>
        <translation>
            <numerusform>La tasa de %1 es demasiado alta: sus largos pasos han dejado %n ReLU muerta.</numerusform>
            <numerusform>La tasa de %1 es demasiado alta: sus largos pasos han dejado %n ReLU muertas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rate of %1 is too high: its long steps have left neurons saturated, with no slope to learn by.</source>
        <translation>La tasa de %1 es demasiado alta: sus largos pasos han dejado neuronas saturadas, sin pendiente con la que aprender.</translation>
    </message>
    <message>
        <source>The rate of %1 is too high: the steps jump past the low ground.</source>
        <translation>La tasa de %1 es demasiado alta: los pasos saltan por encima del fondo.</translation>
    </message>
    <message>
        <source>The rate has fallen to %1, too soon for the run to finish.</source>
        <translation>La tasa ha bajado a %1 antes de que la ejecución pudiera terminar.</translation>
    </message>
    <message>
        <source>Stop the decay</source>
        <translation>Quitar el decaimiento</translation>
    </message>
    <message>
        <source>The penalty holds the weights too close to 0.</source>
        <translation>La penalización mantiene los pesos demasiado cerca de 0.</translation>
    </message>
    <message>
        <source>A tenth of the penalty</source>
        <translation>Un décimo de la penalización</translation>
    </message>
    <message>
        <source>Remove the penalty</source>
        <translation>Quitar la penalización</translation>
    </message>
    <message>
        <source>A threshold that cannot learn holds it back.</source>
        <translation>Un umbral que no puede aprender frena el avance.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is dead.</source>
        <comment>%1 are dead.</comment>
        <translation>
            <numerusform>%1 está muerta.</numerusform>
            <numerusform>%1 están muertas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A ReLU whose sum stays below its threshold gives 0 and has no slope, so no row can teach it.</source>
        <translation>Una ReLU cuya suma queda siempre bajo su umbral da 0 y no tiene pendiente, así que ninguna fila puede enseñarle nada.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is saturated.</source>
        <comment>%1 are saturated.</comment>
        <translation>
            <numerusform>%1 está saturada.</numerusform>
            <numerusform>%1 están saturadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Far from its threshold the activation is flat, so almost no gradient gets through.</source>
        <translation>Lejos de su umbral la activación es plana, así que casi no deja pasar gradiente.</translation>
    </message>
    <message>
        <source>The output is dead: its activation is flat at every row that it misses, so those rows cannot move the weights.</source>
        <translation>La salida está muerta: su activación es plana en todas las filas que falla, así que esas filas no pueden mover los pesos.</translation>
    </message>
    <message>
        <source>The output is saturated: its activation is flat at every row that it misses, so those rows barely move the weights.</source>
        <translation>La salida está saturada: su activación es plana en todas las filas que falla, así que esas filas apenas mueven los pesos.</translation>
    </message>
    <message>
        <source>Use cross-entropy</source>
        <translation>Usar entropía cruzada</translation>
    </message>
    <message>
        <source>The gradient vanishes on its way back: each layer shrinks it, and the first gets %1 of what the last does.</source>
        <translation>El gradiente se desvanece al retroceder: cada capa lo reduce, y la primera recibe %1 veces lo que la última.</translation>
    </message>
    <message>
        <source>Use one hidden layer</source>
        <translation>Usar una capa oculta</translation>
    </message>
    <message>
        <source>%1, and some always will be</source>
        <translation>%1, y siempre fallará alguna</translation>
    </message>
    <message>
        <source>This start leads to a local minimum or a plateau, and another does not.</source>
        <translation>Este inicio lleva a un mínimo local o a una meseta, y otro no.</translation>
    </message>
    <message>
        <source>The model is too small: these rows need a hidden layer.</source>
        <translation>El modelo es demasiado pequeño: estas filas necesitan una capa oculta.</translation>
    </message>
    <message>
        <source>The network is too small for these rows.</source>
        <translation>La red es demasiado pequeña para estas filas.</translation>
    </message>
    <message>
        <source>step %1, on row %2</source>
        <translation>paso %1, con la fila %2</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>peso</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>change</source>
        <translation>cambio</translation>
    </message>
    <message>
        <source>after</source>
        <translation>después</translation>
    </message>
    <message>
        <source>untried</source>
        <translation>sin probar</translation>
    </message>
    <message>
        <source>%1 is fixed at %2</source>
        <translation>%1 está fijo en %2</translation>
    </message>
    <message>
        <source>no row wrong</source>
        <translation>ninguna fila mal</translation>
    </message>
    <message>
        <source>an epoch without a mistake</source>
        <translation>una época sin fallos</translation>
    </message>
    <message>
        <source>a loss that stays within 1% of the lowest possible</source>
        <translation>una pérdida que se mantenga a menos del 1% de la mínima posible</translation>
    </message>
    <message>
        <source>a loss below %1 with no row wrong</source>
        <translation>una pérdida menor que %1 sin ninguna fila mal</translation>
    </message>
    <message>
        <source>a loss below %1</source>
        <translation>una pérdida menor que %1</translation>
    </message>
    <message>
        <source>cannot train</source>
        <translation>no entrena</translation>
    </message>
    <message>
        <source>no line fits</source>
        <translation>no hay recta</translation>
    </message>
    <message>
        <source>crawls</source>
        <translation>muy lenta</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>estable</translation>
    </message>
    <message>
        <source>fastest</source>
        <translation>la más rápida</translation>
    </message>
    <message>
        <source>zigzags</source>
        <translation>zigzaguea</translation>
    </message>
    <message>
        <source>overshoots</source>
        <translation>se pasa</translation>
    </message>
    <message>
        <source>levels off</source>
        <translation>se estanca</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>se atasca</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>en ciclo</translation>
    </message>
    <message numerus="yes">
        <source>%n epoch</source>
        <comment>%n epochs</comment>
        <translation>
            <numerusform>%n época</numerusform>
            <numerusform>%n épocas</numerusform>
        </translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>con %1</translation>
    </message>
    <message>
        <source>near rate %1 with momentum %2</source>
        <translation>cerca de la tasa %1 con momento %2</translation>
    </message>
    <message numerus="yes">
        <source>with %n hidden neuron in each layer</source>
        <comment>with %n hidden neurons in each layer</comment>
        <translation>
            <numerusform>con %n neurona oculta por capa</numerusform>
            <numerusform>con %n neuronas ocultas por capa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>with %n hidden neuron</source>
        <comment>with %n hidden neurons</comment>
        <translation>
            <numerusform>con %n neurona oculta</numerusform>
            <numerusform>con %n neuronas ocultas</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 up, every run diverged.</source>
        <translation>A partir de %1, todas las ejecuciones divergen.</translation>
    </message>
    <message>
        <source>From %1 up, most runs diverged.</source>
        <translation>A partir de %1, la mayoría de las ejecuciones divergen.</translation>
    </message>
    <message>
        <source>That setting gets %1% right in the final test.</source>
        <translation>Con ese valor acierta el %1% en la prueba final.</translation>
    </message>
    <message>
        <source>That setting&apos;s loss in the final test is %1.</source>
        <translation>Con ese valor, la pérdida en la prueba final es %1.</translation>
    </message>
    <message>
        <source>the hidden layer</source>
        <translation>la capa oculta</translation>
    </message>
    <message>
        <source>hidden layer %1</source>
        <translation>la capa oculta %1</translation>
    </message>
    <message numerus="yes">
        <source>The only neuron in %1</source>
        <comment>All %n neurons in %1</comment>
        <translation>
            <numerusform>La única neurona de %1</numerusform>
            <numerusform>Las %n neuronas de %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n neuron in %2</source>
        <comment>%1 of %n neurons in %2</comment>
        <translation>
            <numerusform>%1 de %n neurona de %2</numerusform>
            <numerusform>%1 de las %n neuronas de %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wrong</source>
        <comment>%n wrong</comment>
        <translation>
            <numerusform>%n fallo</numerusform>
            <numerusform>%n fallos</numerusform>
        </translation>
    </message>
    <message>
        <source>R² %1</source>
        <translation>R² %1</translation>
    </message>
    <message>
        <source>%1 in validation</source>
        <translation>%1 en validación</translation>
    </message>
    <message numerus="yes">
        <source>%1 after %n epoch</source>
        <comment>%1 after %n epochs</comment>
        <translation>
            <numerusform>%1 tras %n época</numerusform>
            <numerusform>%1 tras %n épocas</numerusform>
        </translation>
    </message>
    <message>
        <source>Not trained, as the limit is 0.</source>
        <translation>Sin entrenar, porque el límite es 0.</translation>
    </message>
    <message>
        <source>Converged after %1.</source>
        <translation>Converge tras %1.</translation>
    </message>
    <message>
        <source>Cycling after %1.</source>
        <translation>En ciclo tras %1.</translation>
    </message>
    <message>
        <source>Stalled after %1.</source>
        <translation>Se estanca tras %1.</translation>
    </message>
    <message>
        <source>Diverged after %1.</source>
        <translation>Diverge tras %1.</translation>
    </message>
    <message>
        <source>Stopped at the limit after %1.</source>
        <translation>Llega al límite tras %1.</translation>
    </message>
    <message>
        <source>A good fit: %1, at about the least loss that a linear model can have here.</source>
        <translation>Un buen ajuste: %1, con casi la menor pérdida que puede lograr aquí un modelo lineal.</translation>
    </message>
    <message>
        <source>A good fit: %1, with an RMSE of %2 against the baseline&apos;s %3.</source>
        <translation>Un buen ajuste: %1, con un RMSE de %2 frente a %3 de la referencia.</translation>
    </message>
    <message>
        <source>A good fit: %1. Always answering the commonest class gets %2 wrong.</source>
        <translation>Un buen ajuste: %1. Respondiendo siempre la clase más frecuente se fallaría en %2.</translation>
    </message>
    <message>
        <source>net</source>
        <translation>net</translation>
    </message>
    <message>
        <source>%1 per %2</source>
        <extracomment>The slope of one quantity against another, such as &quot;loss per h₁&quot;.</extracomment>
        <translation>%1 respecto a %2</translation>
    </message>
    <message>
        <source>With the rest of the batch, %1 becomes %2</source>
        <translation>Con el resto del lote, %1 pasa a valer %2</translation>
    </message>
    <message>
        <source>With the optimiser or the penalty, %1 becomes %2</source>
        <translation>Con el optimizador o la penalización, %1 pasa a valer %2</translation>
    </message>
    <message>
        <source>inputs of your own</source>
        <translation>tus propias entradas</translation>
    </message>
    <message>
        <source>%1 is “%2”</source>
        <translation>%1 es «%2»</translation>
    </message>
    <message>
        <source>Inputs, after scaling: %1.</source>
        <translation>Entradas, tras el escalado: %1.</translation>
    </message>
    <message>
        <source>The target is %1 for “%2” and %3 for “%4”.</source>
        <translation>El objetivo es %1 para «%2» y %3 para «%4».</translation>
    </message>
    <message>
        <source>%1 stands for “%2”</source>
        <translation>%1 representa «%2»</translation>
    </message>
    <message>
        <source>Outputs, after scaling: %1.</source>
        <translation>Salidas, tras el escalado: %1.</translation>
    </message>
    <message>
        <source>The sum is %1, y = %2(sum%3), and the error is target − y.</source>
        <translation>La suma es %1, la salida es y = %2(suma%3) y el error es objetivo − y.</translation>
    </message>
    <message>
        <source>y is 1 for the neuron whose sum is furthest above its threshold, else %1.</source>
        <translation>La salida y es 1 en la neurona cuya suma más supera su umbral, y %1 en las demás.</translation>
    </message>
    <message>
        <source>A sum within %1 of %2 is undecided, and a mistake. Above that y is 1, and below it %3.</source>
        <translation>Una suma a una distancia de %2 no mayor que %1 queda indecisa y es un fallo. Por encima, la salida y vale 1; por debajo, %3.</translation>
    </message>
    <message>
        <source>y is 1 if sum %1, else %2; a tie counts as a mistake.</source>
        <translation>La salida y es 1 si suma %1; si no, %2. Un empate cuenta como fallo.</translation>
    </message>
    <message>
        <source>y is 1 if sum %1, else %2.</source>
        <translation>La salida y es 1 si suma %1; si no, %2.</translation>
    </message>
    <message>
        <source>The error is target − y.</source>
        <translation>El error es objetivo − y.</translation>
    </message>
    <message>
        <source>A hidden neuron gives h = f(Σ w × x %1), where f is, layer by layer, %2.</source>
        <translation>Una neurona oculta da h = f(Σ w × x %1), donde f es, capa por capa, %2.</translation>
    </message>
    <message>
        <source>A hidden neuron h is a step neuron on its own sum.</source>
        <translation>Una neurona oculta h aplica un escalón a su propia suma.</translation>
    </message>
    <message>
        <source>A hidden neuron gives h = %1(Σ w × x %2), and is an input x of the next layer.</source>
        <translation>Una neurona oculta da h = %1(Σ w × x %2), que es una entrada x de la capa siguiente.</translation>
    </message>
    <message>
        <source>perceptron</source>
        <translation>perceptrón</translation>
    </message>
    <message>
        <source>multiclass perceptron</source>
        <translation>perceptrón multiclase</translation>
    </message>
    <message>
        <source>backpropagation</source>
        <translation>retropropagación</translation>
    </message>
    <message>
        <source>the delta rule</source>
        <translation>regla delta</translation>
    </message>
    <message>
        <source>the sign of the error in place of the error</source>
        <translation>el signo del error en lugar del error</translation>
    </message>
    <message>
        <source>squared loss</source>
        <translation>pérdida cuadrática</translation>
    </message>
    <message>
        <source>squared loss without the ½</source>
        <translation>pérdida cuadrática sin el ½</translation>
    </message>
    <message>
        <source>cross-entropy loss</source>
        <translation>pérdida de entropía cruzada</translation>
    </message>
    <message>
        <source>a penalty on the weights</source>
        <translation>una penalización de los pesos</translation>
    </message>
    <message>
        <source>At the start the rule is %1, with %2.</source>
        <extracomment>%2 is a list such as &quot;rate 0.1, squared loss and momentum 0&quot;.</extracomment>
        <translation>Método al inicio: %1, con %2.</translation>
    </message>
    <message numerus="yes">
        <source>A step takes the mean over %n row.</source>
        <comment>A step takes the mean over %n rows.</comment>
        <translation>
            <numerusform>Cada paso toma la media de %n fila.</numerusform>
            <numerusform>Cada paso toma la media de %n filas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A step takes the sum over %n row.</source>
        <comment>A step takes the sum over %n rows.</comment>
        <translation>
            <numerusform>Cada paso toma la suma de %n fila.</numerusform>
            <numerusform>Cada paso toma la suma de %n filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>product</source>
        <translation>producto</translation>
    </message>
    <message>
        <source>min</source>
        <translation>mín</translation>
    </message>
    <message>
        <source>max</source>
        <translation>máx</translation>
    </message>
    <message>
        <source>Each weight keeps a running mean of g, m, and one of g², v.</source>
        <translation>Cada peso lleva una media móvil de g, llamada m, y otra de g², llamada v.</translation>
    </message>
    <message>
        <source>Each weight gathers its g² in s.</source>
        <translation>Cada peso acumula su g² en s.</translation>
    </message>
    <message>
        <source>Each weight has a velocity, v.</source>
        <translation>Cada peso tiene una velocidad, v.</translation>
    </message>
    <message>
        <source>y − target</source>
        <translation>y − objetivo</translation>
    </message>
    <message>
        <source>the sign of target − y</source>
        <translation>el signo de objetivo − y</translation>
    </message>
    <message>
        <source>%1 × slope</source>
        <translation>%1 × pendiente</translation>
    </message>
    <message>
        <source>always</source>
        <translation>siempre</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>single cut</source>
        <translation>un único corte</translation>
    </message>
    <message>
        <source>straight line</source>
        <translation>una recta</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>un plano</translation>
    </message>
    <message>
        <source>hyperplane</source>
        <translation>un hiperplano</translation>
    </message>
    <message numerus="yes">
        <source>Estimated from %1 of %n row.</source>
        <comment>Estimated from %1 of %n rows.</comment>
        <translation>
            <numerusform>Estimado con %1 de %n fila.</numerusform>
            <numerusform>Estimado con %1 de %n filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>indefinido</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences in a row.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>.</source>
        <extracomment>A full stop.</extracomment>
        <translation>.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>class</source>
        <translation>clase</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>A name in quotation marks.</extracomment>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Row %1 of column %2 holds %3, which the model has not met.</source>
        <translation>La fila %1 de la columna %2 contiene %3, que el modelo no conoce.</translation>
    </message>
    <message>
        <source>Column %1 holds %2, which the model has not met.</source>
        <translation>La columna %1 contiene %2, que el modelo no conoce.</translation>
    </message>
    <message>
        <source>It knows %1.</source>
        <translation>Conoce %1.</translation>
    </message>
    <message numerus="yes">
        <source>The saved file leaves out %n unused column of identifiers or free text: %1.</source>
        <comment>The saved file leaves out %n unused columns of identifiers or free text: %1.</comment>
        <translation>
            <numerusform>El archivo guardado omite %n columna sin usar, de identificadores o texto libre: %1.</numerusform>
            <numerusform>El archivo guardado omite %n columnas sin usar, de identificadores o texto libre: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The lesson has no “draw:” lines, so all students get the same numbers.</source>
        <translation>La lección no tiene líneas «draw:», así que todos los estudiantes reciben los mismos números.</translation>
    </message>
    <message>
        <source>Each student&apos;s numbers are drawn from the id that they type.</source>
        <translation>Los números de cada estudiante se sortean a partir del identificador que escriba.</translation>
    </message>
    <message numerus="yes">
        <source>The numbers of %n student were checked.</source>
        <comment>The numbers of %n students were checked.</comment>
        <translation>
            <numerusform>Se han comprobado los números de %n estudiante.</numerusform>
            <numerusform>Se han comprobado los números de %n estudiantes.</numerusform>
        </translation>
    </message>
    <message>
        <source>No two have the same.</source>
        <translation>No hay dos que coincidan.</translation>
    </message>
    <message>
        <source>%1 of them have the same as someone else. Wider “draw:” lines would part them.</source>
        <translation>%1 de ellos tienen los mismos que otra persona. Se evitaría con intervalos más amplios en las líneas «draw:».</translation>
    </message>
    <message>
        <source>Tell them to type their id as the list has it: that of %1 is %2.</source>
        <translation>Pídeles que escriban su identificador como figura en la lista: el de %1 es %2.</translation>
    </message>
    <message>
        <source>It is for another assignment of the same title.</source>
        <translation>Es de otra tarea con el mismo título.</translation>
    </message>
    <message>
        <source>It is for another assignment, %1.</source>
        <translation>Es de otra tarea, %1.</translation>
    </message>
    <message>
        <source>It was not made with the students&apos; copy, but with one that has the key.</source>
        <translation>No se hizo con la copia para estudiantes, sino con una que tiene el solucionario.</translation>
    </message>
    <message>
        <source>A hand-in by %1 has the id of %2, and so their numbers. It would get %3 of %4.</source>
        <translation>Una entrega de %1 tiene el identificador de %2 y, por tanto, sus números. Obtendría %3 de %4.</translation>
    </message>
    <message>
        <source>The key: %1</source>
        <translation>Respuesta correcta: %1</translation>
    </message>
    <message>
        <source>You gave: %1</source>
        <translation>Tu respuesta: %1</translation>
    </message>
    <message>
        <source>That follows correctly from your earlier slip, and so costs nothing more.</source>
        <translation>Se deduce correctamente de tu error anterior, así que no resta más.</translation>
    </message>
    <message>
        <source>There is no answer.</source>
        <translation>No hay respuesta.</translation>
    </message>
    <message>
        <source>The work takes too long to check.</source>
        <translation>Comprobar el trabajo lleva demasiado tiempo.</translation>
    </message>
    <message>
        <source>No hand-in for this assignment was found.</source>
        <translation>No se ha encontrado ninguna entrega de esta tarea.</translation>
    </message>
    <message numerus="yes">
        <source>%n hand-in is marked.</source>
        <comment>%n hand-ins are marked.</comment>
        <translation>
            <numerusform>Se ha calificado %n entrega.</numerusform>
            <numerusform>Se han calificado %n entregas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The mean is %1 of %2.</source>
        <translation>La media es %1 de %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n student has full marks.</source>
        <comment>%n students have full marks.</comment>
        <translation>
            <numerusform>%n estudiante tiene la nota máxima.</numerusform>
            <numerusform>%n estudiantes tienen la nota máxima.</numerusform>
        </translation>
    </message>
    <message>
        <source>Points: %1 of %2</source>
        <translation>Puntos: %1 de %2</translation>
    </message>
    <message>
        <source>Work out one step of **backpropagation** for the row in the diagram. Keep four significant digits as you work, and give at least three.</source>
        <translation>Calcula un paso de [**retropropagación**](#backpropagation) para la fila del diagrama. Trabaja con cuatro cifras significativas y da al menos tres.</translation>
    </message>
    <message>
        <source>Every neuron is a sigmoid, and the rate is 0.5.</source>
        <translation>Todas las neuronas son sigmoides y la tasa es 0.5.</translation>
    </message>
    <message>
        <source>At an output, %1 has the sign of target − y. Each weight changes by rate × %1 × its input.</source>
        <translation>En una salida, %1 tiene el signo de objetivo − y. Cada peso cambia en tasa × %1 × su entrada.</translation>
    </message>
    <message>
        <source>At an output, %1 has the sign of y − target. Each weight changes by −rate × %1 × its input.</source>
        <translation>En una salida, %1 tiene el signo de y − objetivo. Cada peso cambia en −tasa × %1 × su entrada.</translation>
    </message>
    <message>
        <source>A bias is added to the sum, and has the input 1.</source>
        <translation>El sesgo se añade a la suma, y su entrada es 1.</translation>
    </message>
    <message>
        <source>A threshold is subtracted from the sum, and has the input −1.</source>
        <translation>El umbral se resta de la suma, y su entrada es −1.</translation>
    </message>
    <message>
        <source>Forward: the output layer</source>
        <translation>Hacia delante: la capa de salida</translation>
    </message>
    <message>
        <source>Forward: the hidden layer</source>
        <translation>Hacia delante: la capa oculta</translation>
    </message>
    <message>
        <source>Forward: hidden layer %1</source>
        <translation>Hacia delante: la capa oculta %1</translation>
    </message>
    <message>
        <source>Back: %1 in the output layer</source>
        <translation>Hacia atrás: %1 en la capa de salida</translation>
    </message>
    <message>
        <source>Back: %1 in the hidden layer</source>
        <translation>Hacia atrás: %1 en la capa oculta</translation>
    </message>
    <message>
        <source>Back: %1 in hidden layer %2</source>
        <translation>Hacia atrás: %1 en la capa oculta %2</translation>
    </message>
    <message>
        <source>One step of backpropagation</source>
        <translation>Un paso de retropropagación</translation>
    </message>
    <message>
        <source>The loss</source>
        <translation>La pérdida</translation>
    </message>
    <message>
        <source>The changes</source>
        <translation>Los cambios</translation>
    </message>
    <message>
        <source>What the neuron answers</source>
        <translation>Qué responde la neurona</translation>
    </message>
    <message>
        <source>Work out the sum and the output y for each row.</source>
        <translation>Calcula la suma y la salida (y) de cada fila.</translation>
    </message>
    <message>
        <source>The sum is weight × input for each input, plus the bias. The neuron fires if that is above 0.</source>
        <translation>Se suma peso × entrada para cada entrada, y se añade el sesgo. La neurona dispara si el resultado es mayor que 0.</translation>
    </message>
    <message>
        <source>The sum is weight × input for each input. The neuron fires if that is above its threshold.</source>
        <translation>Se suma peso × entrada para cada entrada. La neurona dispara si el resultado supera su umbral.</translation>
    </message>
    <message>
        <source>If it fires, y is 1. Otherwise y is %1.</source>
        <translation>Si dispara, la salida y vale 1. Si no, vale %1.</translation>
    </message>
    <message>
        <source>Make it right</source>
        <translation>Haz que acierte</translation>
    </message>
    <message>
        <source>Change the weights, or drag the line, until the neuron has no row wrong.</source>
        <translation>Cambia los pesos, o arrastra la recta, hasta que la neurona no falle ninguna fila.</translation>
    </message>
    <message>
        <source>Get all four rows right.</source>
        <translation>Acierta las cuatro filas.</translation>
    </message>
    <message>
        <source>Backpropagation by hand</source>
        <translation>Retropropagación a mano</translation>
    </message>
    <message>
        <source>A perceptron by hand</source>
        <translation>Un perceptrón a mano</translation>
    </message>
    <message>
        <source>Get every row right.</source>
        <translation>Acierta todas las filas.</translation>
    </message>
    <message>
        <source>Ask your question here.</source>
        <translation>Escribe aquí tu pregunta.</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>La respuesta correcta</translation>
    </message>
    <message>
        <source>A wrong answer</source>
        <translation>Una respuesta incorrecta</translation>
    </message>
    <message>
        <source>Say why this is wrong.</source>
        <translation>Explica por qué está mal.</translation>
    </message>
    <message>
        <source>Ask for a number here.</source>
        <translation>Pide aquí un número.</translation>
    </message>
    <message>
        <source>Show how it is worked out.</source>
        <translation>Muestra cómo se calcula.</translation>
    </message>
    <message>
        <source>How many epochs will it take?</source>
        <translation>¿Cuántas épocas tardará?</translation>
    </message>
    <message>
        <source>Give a hint here.</source>
        <translation>Da aquí una pista.</translation>
    </message>
    <message>
        <source>What is %1 times %2?</source>
        <translation>¿Cuánto es %1 por %2?</translation>
    </message>
    <message numerus="yes">
        <source>To tell nothing of rows that were erased or changed, %1 was trained again on the rows as they are now, so its numbers have changed.</source>
        <comment>To tell nothing of rows that were erased or changed, %1 were trained again on the rows as they are now, so their numbers have changed.</comment>
        <translation>
            <numerusform>Para no revelar nada de las filas borradas o cambiadas, %1 se ha vuelto a entrenar con las filas actuales, así que sus números han cambiado.</numerusform>
            <numerusform>Para no revelar nada de las filas borradas o cambiadas, %1 se han vuelto a entrenar con las filas actuales, así que sus números han cambiado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Training steps: %1</source>
        <translation>Pasos del entrenamiento: %1</translation>
    </message>
    <message>
        <source>note</source>
        <translation>nota</translation>
    </message>
    <message>
        <source>before</source>
        <translation>antes</translation>
    </message>
    <message>
        <source>This run magnifies rounding: a change in the last digit of its starting weights leads to other weights. PyTorch rounds in its own way, so it follows the same rules from the same start, but may end on other numbers.</source>
        <translation>Esta ejecución amplifica el redondeo: un cambio en la última cifra de sus pesos iniciales lleva a otros pesos. PyTorch redondea a su manera, así que sigue las mismas reglas desde el mismo inicio, pero puede acabar en otros números.</translation>
    </message>
    <message>
        <source>a { is never closed</source>
        <translation>hay una { sin cerrar</translation>
    </message>
    <message>
        <source>%1 gives no number</source>
        <translation>%1 no da un número</translation>
    </message>
    <message>
        <source>%1 is not among the choices on a line above it</source>
        <translation>%1 no está entre las opciones de una línea anterior</translation>
    </message>
    <message>
        <source>a format is a number, as in “format: %1”</source>
        <translation>el formato es un número, como en «format: %1»</translation>
    </message>
    <message>
        <source>this lesson is in format %1, and this version reads up to format %2. Update Neuron Lab to open it</source>
        <translation>esta lección tiene el formato %1, y esta versión lee hasta el formato %2. Actualiza Neuron Lab para abrirla</translation>
    </message>
    <message>
        <source>a lesson begins with “# ” and its title</source>
        <translation>una lección empieza con «# » y su título</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>expected a value after “id:”</source>
        <translation>se esperaba un valor tras «id:»</translation>
    </message>
    <message>
        <source>%1 has no meaning here. The manual&apos;s page on lessons lists the names</source>
        <translation>%1 no significa nada aquí. Los nombres están en la página del manual sobre las lecciones</translation>
    </message>
    <message>
        <source>%1 has no meaning here. Perhaps you meant %2</source>
        <translation>%1 no significa nada aquí. Quizá querías decir %2</translation>
    </message>
    <message>
        <source>%1 is not built in. The names are %2. A lesson loads no file: put your own rows in a table block</source>
        <translation>%1 no está entre los datos incluidos. Los nombres son %2. Una lección no carga archivos: pon tus filas en un bloque table</translation>
    </message>
    <message>
        <source>%1 is not built in. Perhaps you meant %2. The names are %3</source>
        <translation>%1 no está entre los datos incluidos. Quizá querías decir %2. Los nombres son %3</translation>
    </message>
    <message>
        <source>Which part of a neuron learns?</source>
        <translation>¿Qué parte de una neurona aprende?</translation>
    </message>
    <message>
        <source>Its inputs</source>
        <translation>Sus entradas</translation>
    </message>
    <message>
        <source>Its weights</source>
        <translation>Sus pesos</translation>
    </message>
    <message>
        <source>The inputs come from the data.</source>
        <translation>Las entradas vienen de los datos.</translation>
    </message>
    <message>
        <source>Take a step.</source>
        <translation>Da un paso.</translation>
    </message>
    <message>
        <source>Press Step.</source>
        <translation>Pulsa Paso.</translation>
    </message>
    <message>
        <source>Say here, in a sentence, what the lesson is about.</source>
        <translation>Di aquí, en una frase, de qué trata la lección.</translation>
    </message>
    <message>
        <source>The first page</source>
        <translation>La primera página</translation>
    </message>
    <message>
        <source>This text appears once the goals are met.</source>
        <translation>Este texto aparece al alcanzar las metas.</translation>
    </message>
    <message>
        <source>Notes can have up to %1 lines and %2 letters.</source>
        <translation>Las notas pueden tener hasta %1 líneas y %2 caracteres.</translation>
    </message>
    <message>
        <source>Each scene holds its data, and together they would pass the limit of %1 MB.</source>
        <translation>Cada escena lleva sus datos, y entre todas superarían el límite de %1 MB.</translation>
    </message>
    <message>
        <source>AND gate</source>
        <translation>Puerta AND</translation>
    </message>
    <message>
        <source>OR gate</source>
        <translation>Puerta OR</translation>
    </message>
    <message>
        <source>NAND gate</source>
        <translation>Puerta NAND</translation>
    </message>
    <message>
        <source>NOR gate</source>
        <translation>Puerta NOR</translation>
    </message>
    <message>
        <source>XOR gate</source>
        <translation>Puerta XOR</translation>
    </message>
    <message>
        <source>XNOR gate</source>
        <translation>Puerta XNOR</translation>
    </message>
    <message>
        <source>NOT gate</source>
        <translation>Puerta NOT</translation>
    </message>
    <message>
        <source>Majority of three</source>
        <translation>Mayoría de tres</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>Nubes</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Círculos</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Lunas</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>Espiral</translation>
    </message>
    <message>
        <source>Quadrants</source>
        <translation>Cuadrantes</translation>
    </message>
    <message>
        <source>Three blobs</source>
        <translation>Tres nubes</translation>
    </message>
    <message>
        <source>Noisy labels</source>
        <translation>Etiquetas con ruido</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Seno</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parábola</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>data that follow a step function</comment>
        <translation>Escalón</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Narrow valley</source>
        <translation>Valle estrecho</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>Iris</translation>
    </message>
    <message>
        <source>Palmer penguins</source>
        <translation>Pingüinos de Palmer</translation>
    </message>
    <message>
        <source>Handwritten digits</source>
        <translation>Dígitos manuscritos</translation>
    </message>
    <message>
        <source>a quotation mark opens a value, and none closes it.</source>
        <translation>unas comillas abren un valor y no se cierran.</translation>
    </message>
    <message>
        <source>%1 is not a number like the rest of the column.</source>
        <extracomment>%2 is a clause such as &quot;nor are 3 other cells&quot;.</extracomment>
        <translation>%1 no es un número como el resto de la columna.</translation>
    </message>
    <message>
        <source>%1 is not a number like the rest of the column, %2.</source>
        <translation>%1 no es un número como el resto de la columna, %2.</translation>
    </message>
    <message numerus="yes">
        <source>nor is %n other cell</source>
        <comment>nor are %n other cells</comment>
        <translation>
            <numerusform>y tampoco lo es %n celda más</numerusform>
            <numerusform>y tampoco lo son otras %n celdas</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct or empty the cell, or leave the column out.</source>
        <translation>Corrige o vacía la celda, u omite la columna.</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>coma</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>punto y coma</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>tabulador</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>barra</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>A cell is longer than the limit of %1 MB.</source>
        <translation>Una celda supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>The diagram. Its weights are listed below it.</source>
        <translation>El diagrama. Sus pesos se enumeran debajo.</translation>
    </message>
    <message>
        <source>At the start, %1.</source>
        <translation>Al inicio, %1.</translation>
    </message>
    <message>
        <source>The working:</source>
        <translation>El desarrollo:</translation>
    </message>
    <message>
        <source>expected one row, as in “output 3”</source>
        <translation>se esperaba una fila, como en «output 3»</translation>
    </message>
    <message>
        <source>Multiply each input by its weight, then add the products.</source>
        <translation>Multiplica cada entrada por su peso y suma los productos.</translation>
    </message>
    <message>
        <source>Multiply each input by its weight, then multiply the products.</source>
        <translation>Multiplica cada entrada por su peso y multiplica los productos entre sí.</translation>
    </message>
    <message>
        <source>Multiply each input by its weight, then take the smallest product.</source>
        <translation>Multiplica cada entrada por su peso y toma el menor producto.</translation>
    </message>
    <message>
        <source>Multiply each input by its weight, then take the largest product.</source>
        <translation>Multiplica cada entrada por su peso y toma el mayor producto.</translation>
    </message>
    <message>
        <source>Multiply each input by its weight, then give 1 if every product is above 0, else 0.</source>
        <translation>Multiplica cada entrada por su peso; da 1 si todos los productos son mayores que 0 y, si no, 0.</translation>
    </message>
    <message>
        <source>Multiply each input by its weight, then give 1 if any product is above 0, else 0.</source>
        <translation>Multiplica cada entrada por su peso; da 1 si algún producto es mayor que 0 y, si no, 0.</translation>
    </message>
    <message>
        <source>Add the bias last.</source>
        <translation>Suma el sesgo al final.</translation>
    </message>
    <message>
        <source>Here the test is ≥, so a tie fires.</source>
        <translation>Aquí se compara con ≥, así que con empate dispara.</translation>
    </message>
    <message>
        <source>Here the test is &gt;, so a tie rests.</source>
        <translation>Aquí se compara con &gt;, así que con empate reposa.</translation>
    </message>
    <message>
        <source>Here a tie is always a mistake, so y is not the target.</source>
        <translation>Aquí un empate es siempre un fallo, así que la salida y no es el objetivo.</translation>
    </message>
    <message>
        <source>You misread the tie: the sum is exactly %1.</source>
        <translation>Has resuelto mal el empate: la suma es exactamente %1.</translation>
    </message>
    <message>
        <source>Besides rate × δ × x, this step has an optimiser or a penalty in it. Reveal one step and read its arithmetic.</source>
        <translation>Además de tasa × δ × x, en este paso interviene un optimizador o una penalización. Revela un paso y lee sus cálculos.</translation>
    </message>
    <message>
        <source>the sign of (target − y)</source>
        <translation>el signo de (objetivo − y)</translation>
    </message>
    <message>
        <source>(target − y) × slope</source>
        <translation>(objetivo − y) × pendiente</translation>
    </message>
    <message>
        <source>(target − y)</source>
        <translation>(objetivo − y)</translation>
    </message>
    <message>
        <source>Each weight gains rate × %1 × its input.</source>
        <translation>A cada peso se le suma tasa × %1 × su entrada.</translation>
    </message>
    <message>
        <source>Each weight gains rate × %1 × its input, averaged over the batch.</source>
        <translation>A cada peso se le suma tasa × %1 × su entrada, promediado sobre el lote.</translation>
    </message>
    <message>
        <source>Each weight gains rate × %1 × its input, summed over the batch.</source>
        <translation>A cada peso se le suma tasa × %1 × su entrada, acumulado sobre el lote.</translation>
    </message>
    <message>
        <source>Add up w × %1 over every wire that leaves the neuron, and multiply by the neuron&apos;s slope.</source>
        <translation>Suma w × %1 sobre todas las conexiones que salen de la neurona y multiplica por la pendiente de la neurona.</translation>
    </message>
    <message>
        <source>(y − target)</source>
        <translation>(y − objetivo)</translation>
    </message>
    <message>
        <source>With cross-entropy, %1 = %2.</source>
        <translation>Con entropía cruzada, %1 = %2.</translation>
    </message>
    <message>
        <source>The outputs of a softmax share one total. The arithmetic shows how.</source>
        <translation>Las salidas de softmax se reparten un mismo total. Los cálculos muestran cómo.</translation>
    </message>
    <message>
        <source>%1 = %2%3 × slope.</source>
        <translation>%1 = %2%3 × pendiente.</translation>
    </message>
    <message>
        <source>Check each product, and the signs.</source>
        <translation>Revisa cada producto y los signos.</translation>
    </message>
    <message>
        <source>Check each product, and then the activation.</source>
        <translation>Revisa cada producto y, después, la activación.</translation>
    </message>
    <message>
        <source>Check the loss against its formula.</source>
        <translation>Revisa la pérdida con su fórmula.</translation>
    </message>
    <message>
        <source>Check the change, and add it to the old value.</source>
        <translation>Revisa el cambio y súmalo al valor anterior.</translation>
    </message>
    <message>
        <source>Check each factor, and the signs.</source>
        <translation>Revisa cada factor y los signos.</translation>
    </message>
    <message>
        <source>A mistake in an earlier number carries on into this one.</source>
        <translation>Un error en un número anterior se arrastra hasta este.</translation>
    </message>
    <message>
        <source>Step %1, on row %2, and the weights after it</source>
        <translation>Paso %1, con la fila %2, y los pesos resultantes</translation>
    </message>
    <message>
        <source>Step %1, on row %2: the weights after it</source>
        <translation>Paso %1, con la fila %2: los pesos resultantes</translation>
    </message>
    <message>
        <source>Step %1, on row %2: forward</source>
        <translation>Paso %1, con la fila %2: hacia delante</translation>
    </message>
    <message>
        <source>Step %1, on row %2: backward</source>
        <translation>Paso %1, con la fila %2: hacia atrás</translation>
    </message>
    <message>
        <source>Train the neuron by the delta rule, from the weights in the diagram.</source>
        <translation>Entrena la neurona con la regla delta, a partir de los pesos del diagrama.</translation>
    </message>
    <message>
        <source>Train the neurons by the multiclass rule, from the weights in the diagram.</source>
        <translation>Entrena las neuronas con la regla multiclase, a partir de los pesos del diagrama.</translation>
    </message>
    <message>
        <source>Train the network by backpropagation, from the weights in the diagram.</source>
        <translation>Entrena la red por retropropagación, a partir de los pesos del diagrama.</translation>
    </message>
    <message>
        <source>Train the neurons by the delta rule, from the weights in the diagram.</source>
        <translation>Entrena las neuronas con la regla delta, a partir de los pesos del diagrama.</translation>
    </message>
    <message numerus="yes">
        <source>Take %n step, on row %1.</source>
        <comment>Take %n steps, on the rows %1 in turn.</comment>
        <translation>
            <numerusform>Da %n paso, con la fila %1.</numerusform>
            <numerusform>Da %n pasos, con las filas %1, en ese orden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each begins with the weights that the last one left.</source>
        <translation>Cada uno parte de los pesos que dejó el anterior.</translation>
    </message>
    <message>
        <source>$slope = 1$ if $%1 &gt; 0$, else $%2$</source>
        <translation>$pendiente = 1$ si $%1 &gt; 0$ y, si no, $%2$</translation>
    </message>
    <message>
        <source>$slope = %1$</source>
        <translation>$pendiente = %1$</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, con %2</translation>
    </message>
    <message>
        <source>At $%1$: %2.</source>
        <translation>En $%1$: %2.</translation>
    </message>
    <message>
        <source>At each neuron, $%1 = Σ (w × input) %2$.</source>
        <translation>En cada neurona, $%1 = Σ (w × entrada) %2$.</translation>
    </message>
    <message>
        <source>The neuron with the largest $%1$ wins: its output is $y = 1$, and that of every other is $0$.</source>
        <translation>Gana la neurona con mayor $%1$: su salida es $y = 1$, y la de todas las demás, $0$.</translation>
    </message>
    <message>
        <source>½ × (target − y)²</source>
        <translation>½ × (objetivo − y)²</translation>
    </message>
    <message>
        <source>(target − y)²</source>
        <translation>(objetivo − y)²</translation>
    </message>
    <message>
        <source>−target × ln(y)</source>
        <translation>−objetivo × ln(y)</translation>
    </message>
    <message>
        <source>−target × ln(y) − (1 − target) × ln(1 − y)</source>
        <translation>−objetivo × ln(y) − (1 − objetivo) × ln(1 − y)</translation>
    </message>
    <message>
        <source>The loss $%1$ is $%2$, added up over the outputs.</source>
        <translation>La pérdida $%1$ es $%2$, sumado sobre las salidas.</translation>
    </message>
    <message>
        <source>The loss is $%1 = %2$.</source>
        <translation>La pérdida es $%1 = %2$.</translation>
    </message>
    <message>
        <source>$error = y − target$</source>
        <translation>$error = y − objetivo$</translation>
    </message>
    <message>
        <source>$error = target − y$</source>
        <translation>$error = objetivo − y$</translation>
    </message>
    <message>
        <source>error × slope</source>
        <translation>error × pendiente</translation>
    </message>
    <message>
        <source>%1, and %2.</source>
        <translation>%1, y además %2.</translation>
    </message>
    <message>
        <source>At an output, %1 and %2.</source>
        <translation>En una salida, %1, y además %2.</translation>
    </message>
    <message>
        <source>At a hidden neuron, $error = Σ (w × %1)$ over the wires that leave it, with the weights from before the step, and $%1 = error × slope$.</source>
        <translation>En una neurona oculta, $error = Σ (w × %1)$ sobre las conexiones que salen de ella, con los pesos anteriores al paso, y $%1 = error × pendiente$.</translation>
    </message>
    <message>
        <source>Add $Δw = %1 × x$ to the weight of each input $x$.</source>
        <translation>Suma $Δw = %1 × x$ al peso de cada entrada $x$.</translation>
    </message>
    <message>
        <source>Add $Δw = %1 × input$ to each weight, with the $%2$ of the neuron that it leads to.</source>
        <translation>Suma $Δw = %1 × entrada$ a cada peso, con el $%2$ de la neurona a la que llega.</translation>
    </message>
    <message>
        <source>Add $Δ%1 = %2$ to $%1$.</source>
        <translation>Suma $Δ%1 = %2$ a $%1$.</translation>
    </message>
    <message>
        <source>$%1$ is fixed.</source>
        <translation>$%1$ es fijo.</translation>
    </message>
    <message>
        <source>$%1$ is the weight from $%2$ to $%3$.</source>
        <translation>$%1$ es el peso de $%2$ a $%3$.</translation>
    </message>
    <message>
        <source>Give each answer to %1 decimals. You may round to %1 decimals as you go, or keep all digits.</source>
        <translation>Da cada respuesta con %1 decimales. Puedes ir redondeando a %1 decimales o conservar todas las cifras.</translation>
    </message>
    <message>
        <source>Work each cell out in one go, round it to %1 decimals, and go on with the rounded number. A half goes away from 0: $−0.12345$ becomes $−0.1235$.</source>
        <translation>Calcula cada celda de una vez, redondéala a %1 decimales y sigue con el número redondeado. Un 5 final se redondea alejándose de 0: $−0.12345$ pasa a $−0.1235$.</translation>
    </message>
    <message>
        <source>Do not round the slope: it has no cell, so keep all its digits.</source>
        <translation>No redondees la pendiente: no tiene celda, así que conserva todas sus cifras.</translation>
    </message>
    <message>
        <source>You left $%1$ as it was. Change it too, like a weight whose input is $%2$.</source>
        <translation>Has dejado $%1$ como estaba. Cámbialo también, como un peso cuya entrada es $%2$.</translation>
    </message>
    <message>
        <source>You moved $%1$ the wrong way. Change it like a weight whose input is $%2$.</source>
        <translation>Has movido $%1$ al revés. Cámbialo como un peso cuya entrada es $%2$.</translation>
    </message>
    <message>
        <source>You moved the weight the wrong way. Give its change the opposite sign.</source>
        <translation>Has movido el peso al revés. Da a su cambio el signo contrario.</translation>
    </message>
    <message>
        <source>You left out the input. Multiply each change by that weight&apos;s own input.</source>
        <translation>Has olvidado la entrada. Multiplica cada cambio por la entrada de ese peso.</translation>
    </message>
    <message>
        <source>You went back through the weights after their update. Use the old ones, and change none until every %1 is known.</source>
        <translation>Has ido hacia atrás con los pesos ya actualizados. Usa los anteriores, y no cambies ninguno hasta conocer todos los %1.</translation>
    </message>
    <message>
        <source>You left out the weights on the way back. Multiply each %1 by the weight of its wire.</source>
        <translation>Has olvidado los pesos al ir hacia atrás. Multiplica cada %1 por el peso de su conexión.</translation>
    </message>
    <message>
        <source>You took only the first path back. Add up every wire that leaves the neuron.</source>
        <translation>Has vuelto solo por el primer camino. Suma todas las conexiones que salen de la neurona.</translation>
    </message>
    <message>
        <source>You left out the activation&apos;s slope. Multiply the error by it.</source>
        <translation>Has olvidado la pendiente de la activación. Multiplica el error por ella.</translation>
    </message>
    <message>
        <source>You put $%1$ into the slope&apos;s formula. Put in the neuron&apos;s output instead.</source>
        <translation>Has puesto $%1$ en la fórmula de la pendiente. Pon en su lugar la salida de la neurona.</translation>
    </message>
    <message>
        <source>You multiplied an output&apos;s error by the slope. Leave that slope out, as the loss is cross-entropy.</source>
        <translation>Has multiplicado el error de una salida por la pendiente. Omite esa pendiente, porque la pérdida es la entropía cruzada.</translation>
    </message>
    <message>
        <source>You left the ½ out of the loss. Halve the squared error.</source>
        <translation>Has olvidado el ½ de la pérdida. Divide entre 2 el error al cuadrado.</translation>
    </message>
    <message>
        <source>You worked with a ½ in the loss. Leave it out, and give an output&apos;s %1 a factor of 2.</source>
        <translation>Has calculado con un ½ en la pérdida. Quítalo, y multiplica por 2 el %1 de cada salida.</translation>
    </message>
    <message>
        <source>You took the error as target − y. Take y − target instead.</source>
        <translation>Has tomado objetivo − y como error. Toma y − objetivo.</translation>
    </message>
    <message>
        <source>You used the starting weights again. Use those that the last step left.</source>
        <translation>Has vuelto a usar los pesos iniciales. Usa los que dejó el paso anterior.</translation>
    </message>
    <message>
        <source>You took $%1$ as the output. Take 1 at the winner, and 0 elsewhere.</source>
        <translation>Has tomado $%1$ como salida. Toma 1 en la ganadora y 0 en las demás.</translation>
    </message>
    <message>
        <source>You took $%1$ as the output. Put it through the activation first.</source>
        <translation>Has tomado $%1$ como salida. Aplícale antes la activación.</translation>
    </message>
    <message>
        <source>A set has up to %1 exercises, and the class has %2 students. Split the list.</source>
        <translation>Una serie tiene hasta %1 ejercicios, y el grupo tiene %2 estudiantes. Divide la lista.</translation>
    </message>
    <message>
        <source>Each of the %1 students needs an exercise. Ask for at least that many.</source>
        <translation>Cada uno de los %1 estudiantes necesita un ejercicio. Pide al menos esa cantidad.</translation>
    </message>
    <message numerus="yes">
        <source>The exercises take %n epoch, as a page has room for no more.</source>
        <comment>The exercises take %n epochs, as a page has room for no more.</comment>
        <translation>
            <numerusform>Los ejercicios duran %n época, porque en una página no caben más.</numerusform>
            <numerusform>Los ejercicios duran %n épocas, porque en una página no caben más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The exercises take %n epoch, so that each has at least two updates.</source>
        <comment>The exercises take %n epochs, so that each has at least two updates.</comment>
        <translation>
            <numerusform>Los ejercicios duran %n época, para que cada uno tenga al menos dos actualizaciones.</numerusform>
            <numerusform>Los ejercicios duran %n épocas, para que cada uno tenga al menos dos actualizaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Train the neuron by Hebb’s rule, from the weights in the diagram.</source>
        <translation>Entrena la neurona con la regla de Hebb, a partir de los pesos del diagrama.</translation>
    </message>
    <message>
        <source>Train the neuron by the pocket rule, from the weights in the diagram.</source>
        <translation>Entrena la neurona con la regla del bolsillo, a partir de los pesos del diagrama.</translation>
    </message>
    <message>
        <source>Train the neuron by the perceptron rule, from the weights in the diagram.</source>
        <translation>Entrena la neurona con la regla del perceptrón, a partir de los pesos del diagrama.</translation>
    </message>
    <message>
        <source>Take one row a step, in the order given; an epoch uses every row once.</source>
        <translation>Toma una fila por paso, en el orden dado; una época usa cada fila una vez.</translation>
    </message>
    <message>
        <source>Take one row a step, in the shuffled order below; an epoch uses every row once.</source>
        <translation>Toma una fila por paso, en el orden aleatorio indicado abajo; una época usa cada fila una vez.</translation>
    </message>
    <message>
        <source>Take one row a step, in the shuffled order that the step table gives; an epoch uses every row once.</source>
        <translation>Toma una fila por paso, en el orden aleatorio que da la tabla de pasos; una época usa cada fila una vez.</translation>
    </message>
    <message>
        <source>Stop after the first epoch that changes nothing, and count that epoch.</source>
        <translation>Detente tras la primera época que no cambie nada, y cuenta esa época.</translation>
    </message>
    <message numerus="yes">
        <source>Stop after %n epoch.</source>
        <comment>Stop after %n epochs.</comment>
        <translation>
            <numerusform>Detente tras %n época.</numerusform>
            <numerusform>Detente tras %n épocas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Updates are in bold.</source>
        <translation>Las actualizaciones van en negrita.</translation>
    </message>
    <message>
        <source>The table may have more lines than you need.</source>
        <translation>La tabla puede tener más líneas de las que necesitas.</translation>
    </message>
    <message>
        <source>$sum = %1$.</source>
        <extracomment>In a worksheet, mathematics stands between dollar signs.</extracomment>
        <translation>$suma = %1$.</translation>
    </message>
    <message>
        <source>It fires, $y = 1$, if $sum &gt; %1$, and rests, $y = %2$, if $sum &lt; %1$. A tie is always a mistake: $y$ is then the value that the target is not.</source>
        <translation>Dispara, $y = 1$, si $suma &gt; %1$, y reposa, $y = %2$, si $suma &lt; %1$. Un empate es siempre un fallo: $y$ toma entonces el valor contrario al objetivo.</translation>
    </message>
    <message>
        <source>It fires, $y = 1$, if $sum ≥ %1$. Otherwise it rests, $y = %2$. So a tie fires.</source>
        <translation>Dispara, $y = 1$, si $suma ≥ %1$. Si no, reposa, $y = %2$. Así que con empate dispara.</translation>
    </message>
    <message>
        <source>It fires, $y = 1$, if $sum &gt; %1$. Otherwise it rests, $y = %2$. So a tie rests.</source>
        <translation>Dispara, $y = 1$, si $suma &gt; %1$. Si no, reposa, $y = %2$. Así que con empate reposa.</translation>
    </message>
    <message>
        <source>At every step, whatever the neuron answers, add $Δw = rate × %1 × x$ to the weight of each input $x$</source>
        <extracomment>A clause. A full stop or another clause follows.</extracomment>
        <translation>En cada paso, responda lo que responda la neurona, suma $Δw = tasa × %1 × x$ al peso de cada entrada $x$</translation>
    </message>
    <message>
        <source>At every step, add $Δw = rate × %1 × x$ to the weight of each input $x$</source>
        <translation>En cada paso, suma $Δw = tasa × %1 × x$ al peso de cada entrada $x$</translation>
    </message>
    <message>
        <source>%1, and $Δb = rate × %2$ to the bias.</source>
        <translation>%1, y suma $Δb = tasa × %2$ al sesgo.</translation>
    </message>
    <message>
        <source>%1, and $Δθ = −rate × %2$ to the threshold.</source>
        <translation>%1, y suma $Δθ = −tasa × %2$ al umbral.</translation>
    </message>
    <message>
        <source>%1. The bias is fixed: $b = %2$ throughout.</source>
        <translation>%1. El sesgo es fijo: siempre $b = %2$.</translation>
    </message>
    <message>
        <source>%1. The threshold is fixed: $θ = %2$ throughout.</source>
        <translation>%1. El umbral es fijo: siempre $θ = %2$.</translation>
    </message>
    <message>
        <source>$rate = %1$.</source>
        <translation>$tasa = %1$.</translation>
    </message>
    <message>
        <source>$rate = %1$ and $error = target − y$.</source>
        <translation>$tasa = %1$; $error = objetivo − y$.</translation>
    </message>
    <message>
        <source>sign(%1)</source>
        <translation>signo(%1)</translation>
    </message>
    <message>
        <source>The sign is $−1$, $0$ or $1$.</source>
        <translation>El signo es $−1$, $0$ o $1$.</translation>
    </message>
    <message>
        <source>A step that changes anything is an update.</source>
        <translation>Un paso que cambia algo es una actualización.</translation>
    </message>
    <message>
        <source>Epoch %1 takes the rows %2.</source>
        <translation>La época %1 toma las filas %2.</translation>
    </message>
    <message>
        <source>$%1$ is “%2”</source>
        <translation>$%1$ es «%2»</translation>
    </message>
    <message>
        <source>$target = %1$ is “%2”, and $target = 1$ is “%3”</source>
        <translation>$objetivo = %1$ es «%2» y $objetivo = 1$ es «%3»</translation>
    </message>
    <message>
        <source>Give the pocket’s weights at the foot of the page.</source>
        <translation>Da los pesos del bolsillo al pie de la página.</translation>
    </message>
    <message>
        <source>Give the final weights at the foot of the page.</source>
        <translation>Da los pesos finales al pie de la página.</translation>
    </message>
    <message>
        <source>Give the pocket’s weights at the foot of the page, and how many rows they get wrong.</source>
        <translation>Da al pie de la página los pesos del bolsillo y cuántas filas fallan.</translation>
    </message>
    <message>
        <source>Give the final weights at the foot of the page, and how many rows they get wrong.</source>
        <translation>Da al pie de la página los pesos finales y cuántas filas fallan.</translation>
    </message>
    <message>
        <source>Plot each row’s sum under them (a triangle if its target is $1$, otherwise a circle), and draw the line $sum = %1$.</source>
        <translation>Representa la suma de cada fila con esos pesos (un triángulo si su objetivo es $1$; si no, un círculo) y traza la recta $suma = %1$.</translation>
    </message>
    <message>
        <source>Plot each row (a triangle if its target is $1$, otherwise a circle), draw the line where $sum = %1$, and mark the side that fires.</source>
        <translation>Representa cada fila (un triángulo si su objetivo es $1$; si no, un círculo), traza la recta en la que $suma = %1$ y marca el lado en el que dispara.</translation>
    </message>
    <message>
        <source>multiclass rule</source>
        <translation>regla multiclase</translation>
    </message>
    <message>
        <source>delta rule</source>
        <translation>regla delta</translation>
    </message>
    <message>
        <source>Hebb’s rule</source>
        <translation>regla de Hebb</translation>
    </message>
    <message>
        <source>pocket rule</source>
        <translation>regla del bolsillo</translation>
    </message>
    <message>
        <source>perceptron rule</source>
        <translation>regla del perceptrón</translation>
    </message>
    <message>
        <source>Neuron Lab: %1, %2, set %3</source>
        <translation>Neuron Lab: %1, %2, serie %3</translation>
    </message>
    <message>
        <source>a whole number from %1 to 1e15</source>
        <translation>un número entero de %1 a 1e15</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos valores: %1</translation>
    </message>
    <message>
        <source>no hidden layer</source>
        <translation>sin capa oculta</translation>
    </message>
    <message>
        <source>layers of %1</source>
        <translation>capas de %1</translation>
    </message>
    <message>
        <source>unscaled</source>
        <translation>sin escalar</translation>
    </message>
    <message>
        <source>standardised</source>
        <translation>estandarizadas</translation>
    </message>
    <message>
        <source>scaled from 0 to 1</source>
        <translation>escaladas de 0 a 1</translation>
    </message>
    <message>
        <source>The threshold or bias</source>
        <translation>El umbral o sesgo</translation>
    </message>
    <message>
        <source>It can learn, as the weight of a constant input, or stay as you set it.</source>
        <translation>Puede aprender, como el peso de una entrada constante, o quedarse como lo dejes.</translation>
    </message>
    <message>
        <source>A sum equal to the threshold fires, rests, or is always a mistake.</source>
        <translation>Una suma igual al umbral dispara, reposa o es siempre un fallo.</translation>
    </message>
    <message>
        <source>When the sum ties</source>
        <translation>Si la suma empata</translation>
    </message>
    <message>
        <source>What the neuron does on a tie.</source>
        <translation>Qué hace la neurona en un empate.</translation>
    </message>
    <message>
        <source>A step&apos;s net from -X to X is undecided, and a mistake for either class (0).</source>
        <translation>En un escalón, una entrada neta de -X a X queda indecisa y es un fallo con cualquier clase (0).</translation>
    </message>
    <message>
        <source>Undecided within ±</source>
        <translation>Indecisa dentro de ±</translation>
    </message>
    <message>
        <source>A sum this near to the threshold is a mistake for either class, so the rule has to leave a margin.</source>
        <translation>Una suma así de cerca del umbral es un fallo con cualquier clase, de modo que la regla tiene que dejar un margen.</translation>
    </message>
    <message>
        <source>band %1</source>
        <translation>banda %1</translation>
    </message>
    <message>
        <source>The classes and the step are coded 0/1 or -1/+1.</source>
        <translation>Las clases y el escalón se codifican con 0/1 o con -1/+1.</translation>
    </message>
    <message>
        <source>Outputs are</source>
        <translation>Las salidas son</translation>
    </message>
    <message>
        <source>The numbers that stand for resting and firing.</source>
        <translation>Los números que representan el reposo y el disparo.</translation>
    </message>
    <message>
        <source>The perceptron moves by target - y, or by its sign.</source>
        <translation>El perceptrón se mueve según objetivo - y, o según su signo.</translation>
    </message>
    <message>
        <source>A mistake adds</source>
        <translation>Un fallo suma</translation>
    </message>
    <message>
        <source>With outputs of −1 and +1, target − y is ±2. Some books use only its sign.</source>
        <translation>Con salidas de −1 y +1, objetivo − y vale ±2. Algunos libros usan solo su signo.</translation>
    </message>
    <message>
        <source>Ties fall as on paper, or as in plain doubles.</source>
        <translation>Los empates se deciden como en papel o como en coma flotante.</translation>
    </message>
    <message>
        <source>On paper 0.3 − 0.1 is 0.2. In a program it is a hair less, which can decide a tie the other way.</source>
        <translation>En papel, 0.3 − 0.1 es 0.2. En un programa es una pizca menos, lo que puede decidir un empate al revés.</translation>
    </message>
    <message>
        <source>The learning rule. gradient is the delta rule, or backpropagation.</source>
        <translation>La regla de aprendizaje. gradient es la regla delta o la retropropagación.</translation>
    </message>
    <message>
        <source>The perceptron rule corrects mistakes; the pocket also keeps its best weights. Hebb adds up the rows. The delta rule goes downhill on the loss. Multiclass lets only the largest sum fire.</source>
        <translation>La regla del perceptrón corrige los fallos; la del bolsillo guarda además sus mejores pesos. Hebb suma las filas. La regla delta desciende por la pérdida. En la multiclase solo dispara la suma mayor.</translation>
    </message>
    <message>
        <source>What the gradient rule lowers.</source>
        <translation>Lo que reduce la regla gradient.</translation>
    </message>
    <message>
        <source>Squared is ½ (target − y)², and some books leave the ½ out. Cross-entropy keeps a confidently wrong sigmoid learning.</source>
        <translation>La cuadrática es ½ (objetivo − y)², y algunos libros omiten el ½. Con la entropía cruzada, una sigmoide sigue aprendiendo aunque falle con mucha seguridad.</translation>
    </message>
    <message>
        <source>The learning rate.</source>
        <translation>La tasa de aprendizaje.</translation>
    </message>
    <message>
        <source>How a step is made from the gradient. sgd is plain descent.</source>
        <translation>Cómo se obtiene un paso a partir del gradiente. sgd es el descenso simple.</translation>
    </message>
    <message>
        <source>Nesterov is momentum that looks a step ahead. AdaGrad, RMSProp and Adam give each weight a step size of its own.</source>
        <translation>Nesterov es un momento que mira un paso por delante. AdaGrad, RMSProp y Adam dan a cada peso su propio tamaño de paso.</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>an optimiser, beside a curve</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>The share of the last change that is added (0; 0.9 for Nesterov), or Adam&apos;s beta1 (0.9).</source>
        <translation>La parte del último cambio que se añade (0; 0.9 con Nesterov), o el beta1 de Adam (0.9).</translation>
    </message>
    <message>
        <source>The share of each step that carries on into the next.</source>
        <translation>La parte de cada paso que se traslada al siguiente.</translation>
    </message>
    <message>
        <source>How the rate falls from epoch to epoch.</source>
        <translation>Cómo baja la tasa de una época a otra.</translation>
    </message>
    <message>
        <source>The rate falls</source>
        <translation>Bajada de la tasa</translation>
    </message>
    <message>
        <source>Long steps cover ground early, and short ones settle at the end. Inverse divides the rate by 1 + decay × epochs. Cosine brings it to 0 at the limit.</source>
        <translation>Los pasos largos ganan terreno al principio, y los cortos afinan al final. La inversa divide la tasa entre 1 + decaimiento × épocas. El coseno la lleva a 0 en el límite.</translation>
    </message>
    <message>
        <source>%1 schedule</source>
        <translation>plan %1</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a schedule, beside a curve</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>How fast it falls (0; 0.01 for exponential, 0.5 for step).</source>
        <translation>Con qué rapidez baja (0; 0.01 con exponential; 0.5 con step).</translation>
    </message>
    <message>
        <source>Rate decay</source>
        <translation>Decaimiento</translation>
    </message>
    <message>
        <source>Exponential takes this share off the rate after each epoch, and steps at each drop. Inverse divides the rate by 1 + decay × epochs.</source>
        <translation>La exponencial quita esta fracción de la tasa tras cada época, y la escalonada, en cada bajada. La inversa divide la tasa entre 1 + decaimiento × épocas.</translation>
    </message>
    <message>
        <source>decay %1</source>
        <translation>decaimiento %1</translation>
    </message>
    <message>
        <source>The epochs between the drops of the step schedule (100).</source>
        <translation>Las épocas entre las bajadas del plan step (100).</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Cada</translation>
    </message>
    <message>
        <source>The epochs from one drop of the rate to the next.</source>
        <translation>Las épocas entre una bajada de la tasa y la siguiente.</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>cada %1</translation>
    </message>
    <message>
        <source>The rate first rises over this many epochs (0).</source>
        <translation>Al principio, la tasa sube durante este número de épocas (0).</translation>
    </message>
    <message>
        <source>Warm-up, in epochs</source>
        <translation>Calentamiento, en épocas</translation>
    </message>
    <message>
        <source>The rate rises to its full size over these epochs, so that the first steps do not overshoot.</source>
        <translation>La tasa sube hasta su valor completo durante estas épocas, para que los primeros pasos no se pasen de largo.</translation>
    </message>
    <message>
        <source>warm-up %1</source>
        <translation>calentamiento %1</translation>
    </message>
    <message>
        <source>Pulls each weight towards 0 by this much (0).</source>
        <translation>Acerca cada peso a 0 en esta cantidad (0).</translation>
    </message>
    <message>
        <source>L1 penalty</source>
        <translation>Penalización L1</translation>
    </message>
    <message>
        <source>Pulls every weight to 0 equally, so that the idle ones vanish.</source>
        <translation>Atrae todos los pesos hacia 0 por igual, de modo que los inútiles se anulan.</translation>
    </message>
    <message>
        <source>L1 %1</source>
        <translation>L1 %1</translation>
    </message>
    <message>
        <source>Pulls each weight towards 0 by this share of it (0).</source>
        <translation>Acerca cada peso a 0 en esta fracción de su valor (0).</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>Penalización L2</translation>
    </message>
    <message>
        <source>Pulls large weights back most, which keeps a boundary smooth.</source>
        <translation>Frena sobre todo los pesos grandes, lo que mantiene suave la frontera.</translation>
    </message>
    <message>
        <source>L2 %1</source>
        <translation>L2 %1</translation>
    </message>
    <message>
        <source>The order of the rows in each epoch.</source>
        <translation>El orden de las filas en cada época.</translation>
    </message>
    <message>
        <source>Rows come</source>
        <translation>Las filas van</translation>
    </message>
    <message>
        <source>An epoch uses every training row once, in this order.</source>
        <translation>Una época usa cada fila de entrenamiento una vez, en este orden.</translation>
    </message>
    <message>
        <source>Rows for each step (1).</source>
        <translation>Filas por paso (1).</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>lote %1</translation>
    </message>
    <message>
        <source>How the changes from a batch&apos;s rows are joined.</source>
        <translation>Cómo se combinan los cambios de las filas de un lote.</translation>
    </message>
    <message>
        <source>A batch&apos;s changes join as</source>
        <translation>De los cambios del lote se usa</translation>
    </message>
    <message>
        <source>A sum makes the step larger with the batch.</source>
        <translation>Con la suma, el paso crece con el lote.</translation>
    </message>
    <message>
        <source>With never, it goes on after converging, cycling or stalling.</source>
        <translation>Con never, sigue aunque converja, entre en ciclo o se estanque.</translation>
    </message>
    <message>
        <source>Training stops</source>
        <translation>Se detiene</translation>
    </message>
    <message>
        <source>It has settled when it has converged, is cycling or has stalled.</source>
        <translation>Se ha estabilizado cuando converge, entra en ciclo o se estanca.</translation>
    </message>
    <message>
        <source>Stops after this many epochs. 0 only evaluates.</source>
        <translation>Se detiene tras este número de épocas. Con 0 solo evalúa.</translation>
    </message>
    <message>
        <source>Limit, in epochs</source>
        <translation>Límite, en épocas</translation>
    </message>
    <message>
        <source>Training stops here at the latest.</source>
        <translation>El entrenamiento termina aquí, como muy tarde.</translation>
    </message>
    <message>
        <source>up to epoch %1</source>
        <translation>hasta la época %1</translation>
    </message>
    <message>
        <source>Stops after this many steps.</source>
        <translation>Se detiene tras este número de pasos.</translation>
    </message>
    <message>
        <source>Limit, in steps</source>
        <translation>Límite, en pasos</translation>
    </message>
    <message>
        <source>The loss below which the gradient rule has converged.</source>
        <translation>La pérdida por debajo de la cual la regla gradient ha convergido.</translation>
    </message>
    <message>
        <source>Goal for the loss</source>
        <translation>Meta para la pérdida</translation>
    </message>
    <message>
        <source>Below this, training has converged.</source>
        <translation>Por debajo de este valor, el entrenamiento ha convergido.</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>meta %1</translation>
    </message>
    <message>
        <source>Draws generated points and picks the held-out rows (1).</source>
        <translation>Sortea los puntos generados y elige las filas reservadas (1).</translation>
    </message>
    <message>
        <source>Data seed</source>
        <translation>Semilla de los datos</translation>
    </message>
    <message>
        <source>Draws generated points, and picks the rows to hold out.</source>
        <translation>Sortea los puntos generados y elige las filas que se reservan.</translation>
    </message>
    <message>
        <source>Two-valued inputs stay as written, or become 0/1 or -1/+1.</source>
        <translation>Las entradas de dos valores quedan tal cual, o pasan a 0/1 o a -1/+1.</translation>
    </message>
    <message>
        <source>Two-valued inputs are</source>
        <translation>Entradas de dos valores</translation>
    </message>
    <message>
        <source>The numbers that stand for false and true.</source>
        <translation>Los números que representan falso y verdadero.</translation>
    </message>
    <message>
        <source>standard gives each input a mean of 0 and a deviation of 1; minmax, 0 to 1.</source>
        <translation>standard da a cada entrada media 0 y desviación 1; minmax la lleva de 0 a 1.</translation>
    </message>
    <message>
        <source>Scaling of the inputs</source>
        <translation>Escalado de las entradas</translation>
    </message>
    <message>
        <source>Standardising gives each input a mean of 0 and a deviation of 1 over the training rows, so that one rate suits them all.</source>
        <translation>Al estandarizar, cada entrada queda con media 0 y desviación 1 en las filas de entrenamiento, de modo que una misma tasa sirve para todas.</translation>
    </message>
    <message>
        <source>scaling: %1</source>
        <translation>escalado: %1</translation>
    </message>
    <message>
        <source>The share of the rows that is held out from training.</source>
        <translation>La proporción de filas que se reserva, fuera del entrenamiento.</translation>
    </message>
    <message>
        <source>Share of rows held out</source>
        <translation>Fracción de filas reservadas</translation>
    </message>
    <message>
        <source>They are never trained on, so they test what was learned.</source>
        <translation>Nunca se entrena con ellas, así que ponen a prueba lo aprendido.</translation>
    </message>
    <message>
        <source>Adds inputs: any of x1^2, x2^2, x1x2, sinx1 and sinx2.</source>
        <translation>Añade entradas: cualquiera de x1^2, x2^2, x1x2, sinx1 y sinx2.</translation>
    </message>
    <message>
        <source>Derived inputs</source>
        <translation>Entradas derivadas</translation>
    </message>
    <message>
        <source>Squares, a product and sines let one neuron draw a curve.</source>
        <translation>Con cuadrados, un producto y senos, una sola neurona puede trazar una curva.</translation>
    </message>
    <message>
        <source>The neurons in each hidden layer (none).</source>
        <translation>Las neuronas de cada capa oculta (none).</translation>
    </message>
    <message>
        <source>Layers of neurons between the inputs and the output. With them, a boundary can bend.</source>
        <translation>Capas de neuronas entre las entradas y la salida. Con ellas, la frontera puede curvarse.</translation>
    </message>
    <message>
        <source>layers: %1</source>
        <translation>capas: %1</translation>
    </message>
    <message>
        <source>The hidden neurons&apos; activation (tanh), or one for each layer.</source>
        <translation>La activación de las neuronas ocultas (tanh), o una por capa.</translation>
    </message>
    <message>
        <source>The hidden neurons&apos; activation. Steps are for wiring by hand: no rule can train them.</source>
        <translation>La activación de las neuronas ocultas. Los escalones son para poner los pesos a mano: ninguna regla puede entrenarlos.</translation>
    </message>
    <message>
        <source>Draws the starting weights and the order of the rows (1).</source>
        <translation>Sortea los pesos iniciales y el orden de las filas (1).</translation>
    </message>
    <message>
        <source>Draws the starting weights and the shuffles. The same seed gives the same run.</source>
        <translation>Sortea los pesos iniciales y el orden de las filas. La misma semilla da la misma ejecución.</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>semilla %1</translation>
    </message>
    <message>
        <source>How an output neuron joins its weighted inputs.</source>
        <translation>Cómo combina una neurona de salida sus entradas ponderadas.</translation>
    </message>
    <message>
        <source>Joins by</source>
        <translation>Combinación</translation>
    </message>
    <message>
        <source>How the weighted inputs become one number. Only a sum can learn.</source>
        <translation>Cómo se reducen a un solo número las entradas ponderadas. Solo con la suma se puede aprender.</translation>
    </message>
    <message>
        <source>What turns sum - threshold into the output.</source>
        <translation>Lo que convierte suma - umbral en la salida.</translation>
    </message>
    <message>
        <source>What turns the sum, less the threshold, into the output.</source>
        <translation>Lo que convierte la suma, menos el umbral, en la salida.</translation>
    </message>
    <message>
        <source>%1 output</source>
        <translation>salida %1</translation>
    </message>
    <message>
        <source>Sets that book&apos;s conventions and notation.</source>
        <translation>Aplica las convenciones y la notación de ese libro.</translation>
    </message>
    <message>
        <source>Textbook</source>
        <translation>Libro de texto</translation>
    </message>
    <message>
        <source>Sets the conventions below, and the symbols, as that book has them.</source>
        <translation>Pone las convenciones de abajo y los símbolos como en ese libro.</translation>
    </message>
    <message>
        <source>A delta is written as -dE/dnet, or as dE/dnet.</source>
        <translation>Delta se escribe como -dE/dnet o como dE/dnet.</translation>
    </message>
    <message>
        <source>The sign of δ</source>
        <translation>El signo de δ</translation>
    </message>
    <message>
        <source>Some books add rate × δ × x to a weight. Others give δ the other sign, and subtract.</source>
        <translation>Algunos libros suman tasa × δ × x a un peso. Otros dan a δ el signo contrario, y restan.</translation>
    </message>
    <message>
        <source>How a network&apos;s step is written.</source>
        <translation>Cómo se escribe el paso de una red.</translation>
    </message>
    <message>
        <source>Written in</source>
        <translation>Escrito con</translation>
    </message>
    <message>
        <source>The same step in plain words, with partial derivatives, or as matrices.</source>
        <translation>El mismo paso con palabras, con derivadas parciales o con matrices.</translation>
    </message>
    <message>
        <source>The significant digits in the arithmetic, from 2 to 12 (4).</source>
        <translation>Las cifras significativas de los cálculos, de 2 a 12 (4).</translation>
    </message>
    <message>
        <source>Digits shown</source>
        <translation>Cifras mostradas</translation>
    </message>
    <message>
        <source>The arithmetic shows this many significant digits. It is worked out with all of them.</source>
        <translation>Los cálculos muestran este número de cifras significativas, pero se hacen con todas.</translation>
    </message>
    <message>
        <source>Your work on the page, step by step</source>
        <translation>Tu trabajo en la página, paso a paso</translation>
    </message>
    <message numerus="yes">
        <source>%1 (after %n earlier try)</source>
        <comment>%1 (after %n earlier tries)</comment>
        <translation>
            <numerusform>%1 (tras %n intento previo)</numerusform>
            <numerusform>%1 (tras %n intentos previos)</numerusform>
        </translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Se omite</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Saved at</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Steps</source>
        <comment>how they are made</comment>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Prueba con</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>Two statements in one sentence.</extracomment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>expected names between commas, not &quot;%1&quot;</source>
        <translation>se esperaban nombres separados por comas, no «%1»</translation>
    </message>
    <message>
        <source>Epoch %1, loss %2</source>
        <translation>Época %1, pérdida %2</translation>
    </message>
    <message>
        <source>Epoch %1 of at most %2, loss %3</source>
        <translation>Época %1 de un máximo de %2, pérdida %3</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n empty cell</source>
        <comment>%1, %n empty cells</comment>
        <translation>
            <numerusform>%1, %n celda vacía</numerusform>
            <numerusform>%1, %n celdas vacías</numerusform>
        </translation>
    </message>
    <message>
        <source>1 for %1, else 0</source>
        <translation>1 para %1; si no, 0</translation>
    </message>
    <message numerus="yes">
        <source>%n class</source>
        <comment>%n classes</comment>
        <translation>
            <numerusform>%n clase</numerusform>
            <numerusform>%n clases</numerusform>
        </translation>
    </message>
    <message>
        <source>a number %1</source>
        <translation>un número %1</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>sin encabezado</translation>
    </message>
    <message>
        <source>a complete truth table</source>
        <translation>una tabla de verdad completa</translation>
    </message>
    <message>
        <source>rows in the given order, not scaled, none held out</source>
        <translation>filas en el orden dado, sin escalar, ninguna reservada</translation>
    </message>
    <message>
        <source>rows shuffled, divided by %1, a quarter held out</source>
        <translation>filas barajadas, divididas entre %1, una cuarta parte reservada</translation>
    </message>
    <message>
        <source>rows shuffled, standardised, a quarter held out</source>
        <translation>filas barajadas, estandarizadas, una cuarta parte reservada</translation>
    </message>
    <message>
        <source>row %1 needs %2</source>
        <translation>la fila %1 exige %2</translation>
    </message>
    <message>
        <source>the point (%1) is a weighted mean of either class</source>
        <translation>el punto (%1) es una media ponderada de cada una de las dos clases</translation>
    </message>
    <message>
        <source>yes: a %1 separates the two classes</source>
        <translation>sí: %1 separa las dos clases</translation>
    </message>
    <message>
        <source>%1, on the unscaled inputs</source>
        <translation>%1, con las entradas sin escalar</translation>
    </message>
    <message>
        <source>no: no %1 separates the two classes</source>
        <translation>no: no existe %1 que separe las dos clases</translation>
    </message>
    <message>
        <source>undecided: no answer could be verified within %1 s</source>
        <translation>sin decidir: no se ha podido verificar una respuesta en %1 s</translation>
    </message>
    <message>
        <source>The rates to compare.</source>
        <translation>Las tasas que se comparan.</translation>
    </message>
    <message>
        <source>A run with these options changed. Repeat it for each.</source>
        <translation>Una ejecución con estas opciones cambiadas. Se repite por cada ejecución.</translation>
    </message>
    <message>
        <source>Runs each lane with this many seeds, counting up from --seed (1). Lanes x seeds may be up to %1.</source>
        <translation>Ejecuta cada carril con este número de semillas, a partir de --seed (1). Carriles x semillas puede llegar a %1.</translation>
    </message>
    <message>
        <source>expected a whole number from 1 to %1, not &quot;%2&quot;</source>
        <translation>se esperaba un número entero de 1 a %1, no «%2»</translation>
    </message>
    <message numerus="yes">
        <source>Set %1: %n exercise, of %2.</source>
        <comment>Set %1: %n exercises, of %2.</comment>
        <translation>
            <numerusform>Serie %1: %n ejercicio, de %2.</numerusform>
            <numerusform>Serie %1: %n ejercicios, de %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message numerus="yes">
        <source>Set %1: %n exercise, of %2 and %3.</source>
        <comment>Set %1: %n exercises, of %2 and %3.</comment>
        <translation>
            <numerusform>Serie %1: %n ejercicio, de %2 y %3.</numerusform>
            <numerusform>Serie %1: %n ejercicios, de %2 y %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n update</source>
        <comment>%n updates</comment>
        <translation>
            <numerusform>%n actualización</numerusform>
            <numerusform>%n actualizaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>SOURCE is a data file, a saved experiment (*.neuronlab) or a built-in name: %1.</source>
        <translation>SOURCE es un archivo de datos, un experimento guardado (*.neuronlab) o el nombre de unos datos incluidos: %1.</translation>
    </message>
    <message>
        <source>Neuron Lab shows a neuron learning, one step at a time.</source>
        <translation>Neuron Lab muestra cómo aprende una neurona, paso a paso.</translation>
    </message>
    <message>
        <source>Add --help to a command to see its options.</source>
        <translation>Añade --help a un comando para ver sus opciones.</translation>
    </message>
    <message>
        <source>%1 hidden neurons</source>
        <translation>neuronas ocultas %1</translation>
    </message>
    <message numerus="yes">
        <source>%n %1 output</source>
        <comment>%n %1 outputs</comment>
        <translation>
            <numerusform>%n salida %1</numerusform>
            <numerusform>%n salidas %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joining by %2</source>
        <translation>%1 con combinación %2</translation>
    </message>
    <message numerus="yes">
        <source>%n parameter</source>
        <comment>%n parameters</comment>
        <translation>
            <numerusform>%n parámetro</numerusform>
            <numerusform>%n parámetros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n number, which --json lists</source>
        <comment>%n numbers, which --json lists</comment>
        <translation>
            <numerusform>%n número, que --json enumera</numerusform>
            <numerusform>%n números, que --json enumera</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2, none held out</source>
        <translation>%1: %2, ninguna reservada</translation>
    </message>
    <message>
        <source>%1: %2, %3 to train on and %4 held out (data seed %5)</source>
        <translation>%1: %2, %3 para entrenar y %4 en reserva (semilla de los datos %5)</translation>
    </message>
    <message>
        <source>%1 as 0/1</source>
        <translation>%1 como 0/1</translation>
    </message>
    <message>
        <source>%1 as −1/+1</source>
        <translation>%1 como −1/+1</translation>
    </message>
    <message>
        <source>where empty, %1</source>
        <translation>en las celdas vacías, %1</translation>
    </message>
    <message>
        <source>%1, not scaled</source>
        <translation>%1, sin escalar</translation>
    </message>
    <message numerus="yes">
        <source>%n pixel, divided by %1</source>
        <comment>%n pixels, each divided by %1</comment>
        <translation>
            <numerusform>%n píxel, dividido entre %1</numerusform>
            <numerusform>%n píxeles, cada uno dividido entre %1</numerusform>
        </translation>
    </message>
    <message>
        <source>scaled so that the training rows run from 0 to 1</source>
        <translation>escaladas para que las filas de entrenamiento vayan de 0 a 1</translation>
    </message>
    <message>
        <source>standardised with the training rows&apos; mean and deviation</source>
        <translation>estandarizadas con la media y la desviación de las filas de entrenamiento</translation>
    </message>
    <message numerus="yes">
        <source>%1, a number to fit</source>
        <comment>%1, numbers to fit</comment>
        <translation>
            <numerusform>%1, un número que ajustar</numerusform>
            <numerusform>%1, números que ajustar</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, standardised: the outputs and the loss are in these units</source>
        <translation>%1, con estandarización: las salidas y la pérdida están en esas unidades</translation>
    </message>
    <message>
        <source>%1: an output for each of %2 (target 1 for the row&apos;s class, else %3)</source>
        <translation>%1: una salida por cada una de las clases %2 (objetivo 1 para la clase de la fila; si no, %3)</translation>
    </message>
    <message>
        <source>%1: class %2 rests (target %3), class %4 fires (target %5)</source>
        <translation>%1: la clase %2 reposa (objetivo %3), la clase %4 dispara (objetivo %5)</translation>
    </message>
    <message>
        <source>a net within ±%1 is a mistake</source>
        <translation>una entrada neta dentro de ±%1 es un fallo</translation>
    </message>
    <message>
        <source>a tie fires</source>
        <translation>con empate dispara</translation>
    </message>
    <message>
        <source>a tie rests</source>
        <translation>con empate reposa</translation>
    </message>
    <message>
        <source>a tie is a mistake</source>
        <translation>un empate es un fallo</translation>
    </message>
    <message>
        <source>the classes part at y = %1</source>
        <translation>las clases se separan en y = %1</translation>
    </message>
    <message>
        <source>%1 arithmetic</source>
        <translation>aritmética %1</translation>
    </message>
    <message>
        <source>the class is the one with the largest net</source>
        <translation>la clase es la de mayor entrada neta</translation>
    </message>
    <message>
        <source>backpropagation on the %1 loss</source>
        <translation>retropropagación con la pérdida %1</translation>
    </message>
    <message>
        <source>delta rule on the %1 loss</source>
        <translation>regla delta con la pérdida %1</translation>
    </message>
    <message>
        <source>Hebb, Δw = rate × target × x</source>
        <translation>Hebb, Δw = tasa × objetivo × x</translation>
    </message>
    <message>
        <source>%1, Δw = rate × sign(target − y) × x</source>
        <translation>%1, Δw = tasa × signo(objetivo − y) × x</translation>
    </message>
    <message>
        <source>%1, Δw = rate × (target − y) × x</source>
        <translation>%1, Δw = tasa × (objetivo − y) × x</translation>
    </message>
    <message>
        <source>rate %1 (the default for these settings)</source>
        <translation>tasa %1 (la predeterminada con estos ajustes)</translation>
    </message>
    <message>
        <source>%1 is fixed</source>
        <translation>%1 es fijo</translation>
    </message>
    <message>
        <source>%1 learns</source>
        <translation>%1 aprende</translation>
    </message>
    <message>
        <source>one row each</source>
        <translation>una fila cada uno</translation>
    </message>
    <message numerus="yes">
        <source>the mean over %n row each</source>
        <comment>the mean over %n rows each</comment>
        <translation>
            <numerusform>cada uno con la media de %n fila</numerusform>
            <numerusform>cada uno con la media de %n filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the sum over %n row each</source>
        <comment>the sum over %n rows each</comment>
        <translation>
            <numerusform>cada uno con la suma de %n fila</numerusform>
            <numerusform>cada uno con la suma de %n filas</numerusform>
        </translation>
    </message>
    <message>
        <source>in the given order</source>
        <translation>en el orden dado</translation>
    </message>
    <message>
        <source>shuffled for each epoch (seed %1)</source>
        <translation>en orden aleatorio en cada época (semilla %1)</translation>
    </message>
    <message>
        <source>with no early stop</source>
        <translation>sin parada temprana</translation>
    </message>
    <message>
        <source>or a loss below %1</source>
        <translation>o una pérdida menor que %1</translation>
    </message>
    <message>
        <source>%1 of %2 wrong, loss %3</source>
        <translation>%1 de %2 mal, pérdida %3</translation>
    </message>
    <message>
        <source>%1, loss %2, RMSE %3</source>
        <translation>%1, pérdida %2, RMSE %3</translation>
    </message>
    <message>
        <source>%1, R² %2</source>
        <translation>%1, R² %2</translation>
    </message>
    <message>
        <source>%1 (baseline: RMSE %2)</source>
        <translation>%1 (referencia: RMSE %2)</translation>
    </message>
    <message>
        <source>%1 (baseline: %2 wrong)</source>
        <translation>%1 (referencia: %2 mal)</translation>
    </message>
    <message numerus="yes">
        <source>the held-out loss was lowest after %n epoch</source>
        <comment>the held-out loss was lowest after %n epochs</comment>
        <translation>
            <numerusform>la pérdida en las filas reservadas fue mínima tras %n época</numerusform>
            <numerusform>la pérdida en las filas reservadas fue mínima tras %n épocas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the validation loss was lowest after %n epoch; the final test there: %1</source>
        <comment>the validation loss was lowest after %n epochs; the final test there: %1</comment>
        <translation>
            <numerusform>la pérdida de validación fue mínima tras %n época; prueba final en ese punto: %1</numerusform>
            <numerusform>la pérdida de validación fue mínima tras %n épocas; prueba final en ese punto: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Carril</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Épocas</translation>
    </message>
    <message>
        <source>To the goal</source>
        <translation>Hasta la meta</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>Pérdida de validación</translation>
    </message>
    <message>
        <source>Validation wrong</source>
        <translation>Fallos de validación</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Llegan</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Divergen</translation>
    </message>
    <message>
        <source>Epochs to the goal</source>
        <translation>Épocas hasta la meta</translation>
    </message>
    <message>
        <source>The start was typed, so each draws only the order of the rows.</source>
        <translation>El inicio se escribió a mano, así que cada una solo sortea el orden de las filas.</translation>
    </message>
    <message>
        <source>The start was typed and the rows are in the given order, so all are alike.</source>
        <translation>El inicio se escribió a mano y las filas van en el orden dado, así que todas dan lo mismo.</translation>
    </message>
    <message>
        <source>Each draws the starting weights and the order of the rows.</source>
        <translation>Cada una sortea los pesos iniciales y el orden de las filas.</translation>
    </message>
    <message>
        <source>Each draws the starting weights.</source>
        <translation>Cada una sortea los pesos iniciales.</translation>
    </message>
    <message>
        <source>Each draws the start and the order of the rows.</source>
        <translation>Cada una sortea el inicio y el orden de las filas.</translation>
    </message>
    <message>
        <source>Each draws the start.</source>
        <translation>Cada una sortea el inicio.</translation>
    </message>
    <message>
        <source>%1 to %2.</source>
        <translation>De %1 a %2.</translation>
    </message>
    <message>
        <source>The table has medians, with the quartiles in brackets.</source>
        <translation>La tabla da las medianas, con los cuartiles entre paréntesis.</translation>
    </message>
    <message>
        <source>From other weights the rate matters.</source>
        <translation>Desde otros pesos, la tasa sí importa.</translation>
    </message>
</context>
</TS>
