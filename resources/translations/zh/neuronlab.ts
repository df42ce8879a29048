<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh" sourcelanguage="en">
<context>
    <name>neuronlab</name>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Accuracy curves</source>
        <translation>准确率曲线</translation>
    </message>
    <message>
        <source>The share of the rows that are right, over the epochs.</source>
        <translation>答对的样本所占比例随轮数的变化。</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>% right</source>
        <translation>准确率（%）</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Takes back the last edit.</source>
        <translation>撤销上一次修改。</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Makes the edit again.</source>
        <translation>恢复刚撤销的修改。</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Switches between light and dark.</source>
        <translation>在浅色和深色之间切换。</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>减少动态效果(&amp;M)</translation>
    </message>
    <message>
        <source>No animations, and fast play is drawn once a second.</source>
        <translation>不显示动画，快速播放时每秒只绘制一次。</translation>
    </message>
    <message>
        <source>&amp;Keys and glossary</source>
        <translation>按键与术语表(&amp;K)</translation>
    </message>
    <message>
        <source>Lists the keys, and explains the words.</source>
        <translation>列出按键，并解释术语。</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>The version, the licence and the credits.</source>
        <translation>版本、许可证和致谢。</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Opens a table, such as a CSV file, or a saved experiment.</source>
        <translation>打开表格（例如 CSV 文件）或已保存的实验。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Saves the experiment with its data, at this step.</source>
        <translation>保存实验在这一步的状态及其数据。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Saves it under another name.</source>
        <translation>换一个名称保存。</translation>
    </message>
    <message>
        <source>&amp;Copy as a picture</source>
        <translation>复制为图片(&amp;C)</translation>
    </message>
    <message>
        <source>Copies the view under the mouse, or else the window.</source>
        <translation>复制鼠标所指的视图；没有则复制整个窗口。</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Closes Neuron Lab.</source>
        <translation>关闭 Neuron Lab。</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>&amp;Paste cells or a link</source>
        <translation>粘贴单元格或链接(&amp;P)</translation>
    </message>
    <message>
        <source>Opens cells that were copied from a spreadsheet, or a link.</source>
        <translation>打开从电子表格复制的单元格，或一个链接。</translation>
    </message>
    <message>
        <source>&amp;Columns and classes…</source>
        <translation>列与类别(&amp;C)…</translation>
    </message>
    <message>
        <source>Shows how the data were read, and changes it.</source>
        <translation>查看并修改数据的读取方式。</translation>
    </message>
    <message>
        <source>&amp;Draw your own</source>
        <translation>自己画数据(&amp;D)</translation>
    </message>
    <message>
        <source>A sheet on which to click and spray points.</source>
        <translation>一张白纸，可以在上面单击或喷洒出点。</translation>
    </message>
    <message>
        <source>&amp;Type an exercise…</source>
        <translation>录入习题(&amp;T)…</translation>
    </message>
    <message>
        <source>Takes a book&apos;s rows and weights, typed or pasted as matrices.</source>
        <translation>以矩阵形式输入或粘贴书上的样本和权重。</translation>
    </message>
    <message>
        <source>&amp;Weights as matrices…</source>
        <translation>以矩阵表示权重(&amp;W)…</translation>
    </message>
    <message>
        <source>Shows each layer&apos;s weights as a matrix, to change or to paste over.</source>
        <translation>把每层的权重显示为矩阵，可修改或粘贴覆盖。</translation>
    </message>
    <message>
        <source>Add a &amp;row</source>
        <translation>添加样本(&amp;R)</translation>
    </message>
    <message>
        <source>Adds a row like the one in the diagram, to change in the table.</source>
        <translation>照着示意图中的样本添加一个，可在表中修改。</translation>
    </message>
    <message>
        <source>Add an &amp;input</source>
        <translation>添加输入(&amp;I)</translation>
    </message>
    <message>
        <source>Adds a column.</source>
        <translation>添加一列。</translation>
    </message>
    <message>
        <source>Pr&amp;edict a row…</source>
        <translation>预测样本(&amp;E)…</translation>
    </message>
    <message>
        <source>Answers a row that you type.</source>
        <translation>对你输入的样本给出答案。</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Trains on by itself, or pauses.</source>
        <translation>自动连续训练，或暂停。</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>单步(&amp;S)</translation>
    </message>
    <message>
        <source>Learns from one row, or one batch.</source>
        <translation>从一个样本或一批样本中学习。</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Goes one step back.</source>
        <translation>后退一步。</translation>
    </message>
    <message>
        <source>Next p&amp;hase</source>
        <translation>下一阶段(&amp;H)</translation>
    </message>
    <message>
        <source>Unfolds a step a little at a time: a phase, a layer, or a factor of the chain rule.</source>
        <translation>把一步逐渐展开：每次一个阶段、一层，或链式法则的一个因子。</translation>
    </message>
    <message>
        <source>Phase b&amp;ack</source>
        <translation>上一阶段(&amp;A)</translation>
    </message>
    <message>
        <source>Goes one phase back.</source>
        <translation>后退一个阶段。</translation>
    </message>
    <message>
        <source>Finish the &amp;epoch</source>
        <translation>完成本轮(&amp;E)</translation>
    </message>
    <message>
        <source>Trains until every row has had its turn.</source>
        <translation>训练到每个样本都轮到一次为止。</translation>
    </message>
    <message>
        <source>Next &amp;mistake</source>
        <translation>下一次出错(&amp;M)</translation>
    </message>
    <message>
        <source>Trains until the next row is a wrong one.</source>
        <translation>训练到下一个样本会答错为止。</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>Goes back to the starting weights, with the present settings.</source>
        <translation>回到初始权重，保留当前的设置。</translation>
    </message>
    <message>
        <source>&amp;New random start</source>
        <translation>新的随机起点(&amp;N)</translation>
    </message>
    <message>
        <source>Restarts from other small random weights.</source>
        <translation>从另一组较小的随机权重重新开始。</translation>
    </message>
    <message>
        <source>Start from &amp;zero</source>
        <translation>从零开始(&amp;Z)</translation>
    </message>
    <message>
        <source>Restarts with the weights at 0.</source>
        <translation>从全零权重重新开始。</translation>
    </message>
    <message>
        <source>&amp;Two-tone boundary</source>
        <translation>双色边界(&amp;T)</translation>
    </message>
    <message>
        <source>Shades by the answer alone, not by how sure it is.</source>
        <translation>只按答案着色，不表示把握的大小。</translation>
    </message>
    <message>
        <source>&amp;Hide held-out rows</source>
        <translation>隐藏留出样本(&amp;H)</translation>
    </message>
    <message>
        <source>Plots only the rows that are trained on.</source>
        <translation>只画出参加训练的样本。</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>&amp;Menu</source>
        <translation>菜单(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>数据(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>训练(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>教学(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Hand in…</source>
        <translation>提交(&amp;H)…</translation>
    </message>
    <message>
        <source>Saves your answers and your work on this lesson, for your lecturer.</source>
        <translation>保存你在本课的答案和操作，以便交给老师。</translation>
    </message>
    <message>
        <source>Make an ass&amp;ignment…</source>
        <translation>布置作业(&amp;I)…</translation>
    </message>
    <message>
        <source>Homework with numbers of each student&apos;s own, which marks itself.</source>
        <translation>每个学生数值各不相同、能自动批改的作业。</translation>
    </message>
    <message>
        <source>&amp;Mark a folder…</source>
        <translation>批改文件夹(&amp;M)…</translation>
    </message>
    <message>
        <source>Marks the students&apos; hand-ins, for the gradebook.</source>
        <translation>批改学生的答卷，以便登入成绩册。</translation>
    </message>
    <message>
        <source>&amp;Experiment</source>
        <translation>实验(&amp;E)</translation>
    </message>
    <message>
        <source>One run, with all its numbers.</source>
        <translation>一次训练及其所有数值。</translation>
    </message>
    <message>
        <source>Compa&amp;re</source>
        <translation>对比(&amp;R)</translation>
    </message>
    <message>
        <source>Several rates, optimisers or networks, side by side.</source>
        <translation>并排对比几个学习率、优化器或网络。</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>A course that checks your work.</source>
        <translation>能检查你作答的课程。</translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation>打开课件(&amp;O)…</translation>
    </message>
    <message>
        <source>Opens a lesson that a teacher has handed out.</source>
        <translation>打开老师发放的课件。</translation>
    </message>
    <message>
        <source>Copy a lin&amp;k</source>
        <translation>复制链接(&amp;K)</translation>
    </message>
    <message>
        <source>Copies an address that opens this experiment, or this page of a lesson.</source>
        <translation>复制一个能打开此实验或课件本页的地址。</translation>
    </message>
    <message>
        <source>Reload the lesson</source>
        <translation>重新加载课件</translation>
    </message>
    <message>
        <source>Reads the lesson&apos;s file again.</source>
        <translation>重新读取课件文件。</translation>
    </message>
    <message>
        <source>Open this page as an &amp;experiment</source>
        <translation>把本页作为实验打开(&amp;E)</translation>
    </message>
    <message>
        <source>Takes the page as it stands to the Experiment tab, where everything can be changed.</source>
        <translation>把本页的当前状态带到“实验”选项卡，在那里一切都可以修改。</translation>
    </message>
    <message>
        <source>&amp;Next page or scene</source>
        <translation>下一页或下一场景(&amp;N)</translation>
    </message>
    <message>
        <source>Turns to the next page or scene.</source>
        <translation>转到下一页或下一场景。</translation>
    </message>
    <message>
        <source>Pre&amp;vious page or scene</source>
        <translation>上一页或上一场景(&amp;V)</translation>
    </message>
    <message>
        <source>Turns back a page or a scene.</source>
        <translation>回到上一页或上一场景。</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Fills the screen with a few views, in large type. Again, it plays or pauses.</source>
        <translation>用大字号全屏显示几个视图。再按一次则播放或暂停。</translation>
    </message>
    <message>
        <source>Present &amp;your experiment</source>
        <translation>演示你的实验(&amp;Y)</translation>
    </message>
    <message>
        <source>Presents your own experiment, wherever you left the scenes.</source>
        <translation>演示你自己的实验，不论上次停在哪个场景。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Ends presenting. So does Esc, pressed twice.</source>
        <translation>结束演示。也可以按两次 Esc。</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>While presenting, chooses the views.</source>
        <translation>演示时，选择要显示的视图。</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>遮住屏幕</translation>
    </message>
    <message>
        <source>While presenting, blanks the screen until a key.</source>
        <translation>演示时，遮住屏幕，按任意键恢复。</translation>
    </message>
    <message>
        <source>&amp;Add this as a scene</source>
        <translation>添加为场景(&amp;A)</translation>
    </message>
    <message>
        <source>Keeps what is on screen as a scene to present.</source>
        <translation>把屏幕上的内容存为供演示的场景。</translation>
    </message>
    <message>
        <source>&amp;Update the scene…</source>
        <translation>更新场景(&amp;U)…</translation>
    </message>
    <message>
        <source>Puts what is on screen in place of the scene that it came from.</source>
        <translation>用屏幕上的内容替换它所来自的场景。</translation>
    </message>
    <message>
        <source>&amp;Scenes…</source>
        <translation>场景(&amp;S)…</translation>
    </message>
    <message>
        <source>Your lectures, with their scenes and notes.</source>
        <translation>你的讲稿及其场景和备注。</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>While presenting, draws over the views.</source>
        <translation>演示时，在视图上勾画。</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>聚光灯</translation>
    </message>
    <message>
        <source>While presenting, dims all but a circle round the mouse.</source>
        <translation>演示时，调暗鼠标周围一圈以外的区域。</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>放大镜</translation>
    </message>
    <message>
        <source>While presenting, magnifies what is under the mouse.</source>
        <translation>演示时，放大鼠标所指的内容。</translation>
    </message>
    <message>
        <source>Wipe the ink</source>
        <translation>擦除笔迹</translation>
    </message>
    <message>
        <source>While presenting, clears what the pen has drawn.</source>
        <translation>演示时，清除画笔画下的内容。</translation>
    </message>
    <message>
        <source>Let the mouse edit</source>
        <translation>允许鼠标编辑</translation>
    </message>
    <message>
        <source>While presenting, lets drags and the wheel change the model.</source>
        <translation>演示时，允许用拖动和滚轮修改模型。</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>交换屏幕</translation>
    </message>
    <message>
        <source>While presenting, puts the notes on the other screen.</source>
        <translation>演示时，把备注放到另一块屏幕上。</translation>
    </message>
    <message>
        <source>Try inputs and rows</source>
        <translation>试算输入和样本</translation>
    </message>
    <message>
        <source>Change weights, thresholds and the line</source>
        <translation>修改权重、阈值和直线</translation>
    </message>
    <message>
        <source>Choose how the inputs are combined</source>
        <translation>选择输入的合并方式</translation>
    </message>
    <message>
        <source>Choose the output&apos;s activation</source>
        <translation>选择输出的激活函数</translation>
    </message>
    <message>
        <source>Change the hidden layers</source>
        <translation>修改隐藏层</translation>
    </message>
    <message>
        <source>Choose the learning rule</source>
        <translation>选择学习规则</translation>
    </message>
    <message>
        <source>Change the learning rate</source>
        <translation>修改学习率</translation>
    </message>
    <message>
        <source>Choose what happens exactly at the threshold</source>
        <translation>选择恰好等于阈值时如何处理</translation>
    </message>
    <message>
        <source>Choose whether training changes thresholds</source>
        <translation>选择训练是否改变阈值</translation>
    </message>
    <message>
        <source>Switch between threshold and bias</source>
        <translation>在阈值和偏置之间切换</translation>
    </message>
    <message>
        <source>Change the batch size</source>
        <translation>修改批大小</translation>
    </message>
    <message>
        <source>Change the momentum</source>
        <translation>修改动量</translation>
    </message>
    <message>
        <source>Change the penalties on large weights</source>
        <translation>修改对大权重的惩罚</translation>
    </message>
    <message>
        <source>Restart from random weights</source>
        <translation>从随机权重重新开始</translation>
    </message>
    <message>
        <source>Restart from weights of 0</source>
        <translation>从全零权重重新开始</translation>
    </message>
    <message>
        <source>Train by steps and phases</source>
        <translation>按步、按阶段训练</translation>
    </message>
    <message>
        <source>Train with Play</source>
        <translation>用“播放”训练</translation>
    </message>
    <message>
        <source>Click rows into and out of the training set</source>
        <translation>单击样本，将其加入或移出训练集</translation>
    </message>
    <message>
        <source>Open one of the 16 gates</source>
        <translation>打开 16 种逻辑门之一</translation>
    </message>
    <message>
        <source>Add, move and erase rows</source>
        <translation>添加、移动和删除样本</translation>
    </message>
    <message>
        <source>Choose the optimiser</source>
        <translation>选择优化器</translation>
    </message>
    <message>
        <source>Choose how the rate changes over time</source>
        <translation>选择学习率如何随时间变化</translation>
    </message>
    <message>
        <source>Choose the hidden layers&apos; activation</source>
        <translation>选择隐藏层的激活函数</translation>
    </message>
    <message>
        <source>Choose the loss</source>
        <translation>选择损失函数</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>A &amp;page</source>
        <translation>页面(&amp;P)</translation>
    </message>
    <message>
        <source>Adds a page after this one, with the setup that is on screen.</source>
        <translation>在本页之后添加一页，采用屏幕上的配置。</translation>
    </message>
    <message>
        <source>A &amp;goal to reach</source>
        <translation>操作任务(&amp;G)</translation>
    </message>
    <message>
        <source>It is met when its conditions hold.</source>
        <translation>条件成立即算完成。</translation>
    </message>
    <message>
        <source>A question with &amp;choices</source>
        <translation>选择题(&amp;C)</translation>
    </message>
    <message>
        <source>The student picks one answer.</source>
        <translation>学生选出一个答案。</translation>
    </message>
    <message>
        <source>A &amp;number to work out</source>
        <translation>计算题(&amp;N)</translation>
    </message>
    <message>
        <source>You state the answer.</source>
        <translation>答案由你给定。</translation>
    </message>
    <message>
        <source>A question with &amp;fresh numbers</source>
        <translation>随机数值题(&amp;F)</translation>
    </message>
    <message>
        <source>Its numbers are drawn anew for each try.</source>
        <translation>每次作答都重新抽取数值。</translation>
    </message>
    <message>
        <source>A p&amp;rediction</source>
        <translation>预测题(&amp;R)</translation>
    </message>
    <message>
        <source>The answer comes from the real model.</source>
        <translation>答案由真实的模型算出。</translation>
    </message>
    <message>
        <source>A &amp;hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Each press of Hint gives one more.</source>
        <translation>每按一次“提示”就多给一条。</translation>
    </message>
    <message>
        <source>&amp;Views</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>C&amp;ontrols</source>
        <translation>控件(&amp;O)</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Drawing %1</source>
        <translation>正在绘制 %1</translation>
    </message>
    <message>
        <source>Cannot save %1</source>
        <translation>无法保存 %1</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>It plays from the start. The first steps come one by one, and the later ones in growing leaps.</source>
        <translation>动画从头播放。开头几步逐步显示，往后跳过的步数越来越多。</translation>
    </message>
    <message>
        <source>The whole race</source>
        <translation>整场竞赛</translation>
    </message>
    <message>
        <source>The pictures on screen</source>
        <translation>屏幕上的各图</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Several views together, or one alone.</source>
        <translation>几个视图一起，或单独一个。</translation>
    </message>
    <message>
        <source>Step %1, as shown</source>
        <translation>当前的第 %1 步</translation>
    </message>
    <message>
        <source>The end of the run</source>
        <translation>训练结束</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>截止到</translation>
    </message>
    <message>
        <source>Where the animation ends, and begins again.</source>
        <translation>动画在哪里结束并从头重播。</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>How long it lasts, from %1 to %2 seconds. A second has up to ten pictures.</source>
        <translation>动画的时长，%1 到 %2 秒。每秒最多十帧。</translation>
    </message>
    <message>
        <source>A looping GIF</source>
        <translation>循环播放的 GIF</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>带编号的 PNG 帧</translation>
    </message>
    <message>
        <source>Saved as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>A GIF plays on a slide or a web page. Frames go into a new folder, for a video or for LaTeX.</source>
        <translation>GIF 可在幻灯片或网页中播放。逐帧图片存入新文件夹，可用于制作视频或插入 LaTeX。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Asks where to save it, and draws it.</source>
        <translation>询问保存位置，然后绘制。</translation>
    </message>
    <message>
        <source>%1 race</source>
        <translation>%1 竞赛</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 帧图片</translation>
    </message>
    <message>
        <source>Save an animation</source>
        <translation>保存动画</translation>
    </message>
    <message>
        <source>Animation (*.gif)</source>
        <translation>动画 (*.gif)</translation>
    </message>
    <message>
        <source>Choose where the frames go</source>
        <translation>选择帧图片的存放位置</translation>
    </message>
    <message>
        <source>There is no option %1. --help lists the options.</source>
        <translation>没有 %1 这个选项。用 --help 可列出所有选项。</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 不带参数值。</translation>
    </message>
    <message>
        <source>%1 needs a value after it.</source>
        <translation>%1 后面需要一个值。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1” after the source “%2”. --help lists the commands and options; a list takes commas and no spaces.</source>
        <translation>来源“%2”之后出现了多余的参数“%1”。用 --help 可列出命令和选项；列表用英文逗号分隔，不加空格。</translation>
    </message>
    <message>
        <source>Lines of arithmetic</source>
        <translation>各行算式</translation>
    </message>
    <message>
        <source>↑ ↓ scroll</source>
        <translation>↑ ↓ 滚动</translation>
    </message>
    <message>
        <source>%1 (class %2)</source>
        <translation>%1（类别 %2）</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Stop trying inputs, and show the next step again.</source>
        <translation>停止试算，重新显示下一步。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copies this arithmetic as text.</source>
        <translation>把运算过程复制为文本。</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Copied the arithmetic as text.</source>
        <translation>已将运算过程复制为文本。</translation>
    </message>
    <message>
        <source>The coming step, worked out.</source>
        <translation>下一步的详细运算过程。</translation>
    </message>
    <message>
        <source>Trying %1</source>
        <translation>试算：%1</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>How it answers %1</source>
        <translation>如何得出答案：%1</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1，神经元 %2</translation>
    </message>
    <message>
        <source>Writing the assignment</source>
        <translation>正在写入作业</translation>
    </message>
    <message>
        <source>Cannot save the assignment</source>
        <translation>无法保存作业</translation>
    </message>
    <message>
        <source>The assignment is ready</source>
        <translation>作业已生成</translation>
    </message>
    <message>
        <source>Choose a folder for the assignment</source>
        <translation>选择存放作业的文件夹</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>“%1” is there already. If it has been handed out, you need its copy for marking, which would be lost.</source>
        <translation>“%1”已存在。如果这份作业已经发给学生，批改时要用到它的教师版，而替换后该文件就会丢失。</translation>
    </message>
    <message>
        <source>Make an assignment</source>
        <translation>布置作业</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课件</translation>
    </message>
    <message>
        <source>None is chosen.</source>
        <translation>尚未选择。</translation>
    </message>
    <message>
        <source>You get a copy for the students, which has no key, and one to mark with. Each student&apos;s numbers are drawn from their id.</source>
        <translation>将生成两份文件：不含答案的学生版，以及批改用的教师版。每个学生的题目数值根据其学号抽取。</translation>
    </message>
    <message>
        <source>What it asks</source>
        <translation>作业内容</translation>
    </message>
    <message>
        <source>A ready-made assignment, or a lesson that you have written.</source>
        <translation>现成的作业，或你自己编写的课件。</translation>
    </message>
    <message>
        <source>A lesson of your own</source>
        <translation>自己的课件</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>It names the files too.</source>
        <translation>文件也以此命名。</translation>
    </message>
    <message>
        <source>Choose a lesson…</source>
        <translation>选择课件…</translation>
    </message>
    <message>
        <source>Your lesson, with its key.</source>
        <translation>你的课件，含答案。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Save beside the list</source>
        <translation>保存到名单旁</translation>
    </message>
    <message>
        <source>Checks the assignment, and saves it in the class list&apos;s folder.</source>
        <translation>检查作业，并把它保存到学生名单所在的文件夹。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Checks the assignment, and asks where to save it.</source>
        <translation>检查作业，然后询问保存位置。</translation>
    </message>
    <message>
        <source>Each goal is worth 1 point, unless a line such as “points: 2” follows it.</source>
        <translation>每个任务计 1 分，除非它后面另有“points: 2”这样的一行。</translation>
    </message>
    <message>
        <source>One whole step, forward and back, in your notation. The network has the layers of yours, if that is small enough to work by hand, and is otherwise 2-2-1.</source>
        <translation>按你的记法完整算一步，包括前向和反向。如果你的网络小到可以手算，就沿用它的各层，否则用 2-2-1 网络。</translation>
    </message>
    <message>
        <source>The sum and the output for four rows, in your notation. Then the student finds weights that get every row right.</source>
        <translation>按你的记法算出四个样本的加权和与输出，再由学生找出能答对所有样本的权重。</translation>
    </message>
    <message>
        <source>Which lesson?</source>
        <translation>用哪个课件？</translation>
    </message>
    <message>
        <source>Choose the lesson&apos;s file first.</source>
        <translation>请先选择课件文件。</translation>
    </message>
    <message>
        <source>Checking the assignment</source>
        <translation>正在检查作业</translation>
    </message>
    <message>
        <source>Cannot make the assignment</source>
        <translation>无法生成作业</translation>
    </message>
    <message>
        <source>The files are in %1.</source>
        <translation>文件在 %1 中。</translation>
    </message>
    <message>
        <source>Give the students “%1”.</source>
        <translation>请把“%1”发给学生。</translation>
    </message>
    <message>
        <source>Keep “%1”, which has the key, and the class list beside it.</source>
        <translation>请自己保管含答案的“%1”，以及旁边的学生名单。</translation>
    </message>
    <message>
        <source>Keep “%1”, which has the key.</source>
        <translation>请自己保管含答案的“%1”。</translation>
    </message>
    <message>
        <source>A setting was changed after this run began. Press Restart, and then Play.</source>
        <translation>这次训练开始之后改过设置。请按“重新开始”，再按“播放”。</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>不是这一项。</translation>
    </message>
    <message>
        <source>Not that number. If it builds on the answer above, that may be why.</source>
        <translation>不是这个数。如果它用到了上一问的答案，问题可能出在那里。</translation>
    </message>
    <message>
        <source>There is not enough memory for this sweep.</source>
        <translation>内存不足，无法进行此扫描。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>fires</source>
        <translation>激发</translation>
    </message>
    <message>
        <source>rests</source>
        <translation>静息</translation>
    </message>
    <message>
        <source>Biological neuron</source>
        <translation>生物神经元</translation>
    </message>
    <message>
        <source>Biological</source>
        <translation>生物原型</translation>
    </message>
    <message>
        <source>The nerve cell that it is a model of.</source>
        <translation>它所模仿的神经细胞。</translation>
    </message>
    <message>
        <source>The cell fires.</source>
        <translation>细胞激发了。</translation>
    </message>
    <message>
        <source>The cell rests.</source>
        <translation>细胞处于静息状态。</translation>
    </message>
    <message>
        <source>Point at a part to find its counterpart. Click an input to flip it.</source>
        <translation>指向某个部分可找到与它对应的部分。单击输入可切换它的值。</translation>
    </message>
    <message>
        <source>Point at a part to find its counterpart.</source>
        <translation>指向某个部分可找到与它对应的部分。</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>权重 %1</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>How much %1 counts.</source>
        <translation>%1 的分量有多重。</translation>
    </message>
    <message>
        <source>Click or press Enter to flip it. The data stay as they are.</source>
        <translation>单击或按 Enter 可切换它的值。数据保持不变。</translation>
    </message>
    <message>
        <source>One of the numbers that the neuron is given.</source>
        <translation>交给神经元的一个数。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>修改 %1</translation>
    </message>
    <message>
        <source>Type it, then press Enter.</source>
        <translation>输入数值，然后按 Enter。</translation>
    </message>
    <message>
        <source>Dendrites</source>
        <translation>树突</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Dendrites collect signals from other cells, as the inputs do.</source>
        <translation>树突收集来自其他细胞的信号，相当于输入。</translation>
    </message>
    <message>
        <source>Synapses</source>
        <translation>突触</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Like a weight, a synapse excites (+) or inhibits (−), much or little.</source>
        <translation>突触和权重一样，起兴奋（+）或抑制（−）作用，有强有弱。</translation>
    </message>
    <message>
        <source>Soma</source>
        <translation>胞体</translation>
    </message>
    <message>
        <source>Sum and bias</source>
        <translation>加权和与偏置</translation>
    </message>
    <message>
        <source>Sum and threshold</source>
        <translation>加权和与阈值</translation>
    </message>
    <message>
        <source>The soma sums its signals, and fires at the dashed threshold.</source>
        <translation>胞体把信号相加，达到虚线所示的阈值就激发。</translation>
    </message>
    <message>
        <source>Axon</source>
        <translation>轴突</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The axon carries the answer to other cells, as the output does.</source>
        <translation>轴突把答案传给其他细胞，相当于输出。</translation>
    </message>
    <message>
        <source>Blank screen</source>
        <translation>空白屏幕</translation>
    </message>
    <message>
        <source>pocket</source>
        <translation>口袋</translation>
    </message>
    <message>
        <source>after this step</source>
        <translation>这一步之后</translation>
    </message>
    <message>
        <source>this one works</source>
        <translation>这条可行</translation>
    </message>
    <message>
        <source>in both</source>
        <translation>两类共有</translation>
    </message>
    <message>
        <source>tried</source>
        <translation>试算点</translation>
    </message>
    <message>
        <source>next row</source>
        <translation>下一个样本</translation>
    </message>
    <message>
        <source>Decision boundary</source>
        <translation>决策边界</translation>
    </message>
    <message>
        <source>Input plotted across</source>
        <translation>横轴的输入</translation>
    </message>
    <message>
        <source>The input along the bottom of the plot.</source>
        <translation>画在图底边上的那个输入。</translation>
    </message>
    <message>
        <source>Input plotted up</source>
        <translation>纵轴的输入</translation>
    </message>
    <message>
        <source>The input up the side of the plot.</source>
        <translation>画在图侧边上的那个输入。</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>A flat plot has room for two inputs, so the others are held still or, along the rows, follow their trend with these two. A row that lies off this slice can seem to be on the wrong side: the rings mark the real mistakes.</source>
        <translation>平面图只能容纳两个输入，所以其余输入要么固定不动，要么（沿样本切片时）按它们与这两个输入的趋势变化。不在切片上的样本看起来可能站错了边，带圆圈的才是真正的错分样本。</translation>
    </message>
    <message>
        <source>Slice at the means</source>
        <translation>在均值处切片</translation>
    </message>
    <message>
        <source>Slice at this row</source>
        <translation>在此样本处切片</translation>
    </message>
    <message>
        <source>Slice along the rows</source>
        <translation>沿样本切片</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>What the mouse does in the plot. Click to add one point, or drag to spray. Training goes on.</source>
        <translation>鼠标在图中的作用。单击添加一个点，拖动喷出一片点。训练不会中断。</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>The answer for every input, among the rows.</source>
        <translation>每种输入对应的答案，与样本画在一起。</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>指针</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Add points</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Move points</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation>擦除点</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>class number</source>
        <translation>类别编号</translation>
    </message>
    <message>
        <source>output y</source>
        <translation>输出 y</translation>
    </message>
    <message>
        <source>rings mark the real errors</source>
        <translation>带圆圈的才是真正的错分</translation>
    </message>
    <message numerus="yes">
        <source>of the other input</source>
        <comment>of the other %n inputs</comment>
        <translation>
            <numerusform>针对其余 %n 个输入</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden until you have given y.</source>
        <translation>给出 y 之后才显示。</translation>
    </message>
    <message>
        <source>Shaded by the output of %1</source>
        <translation>按 %1 的输出着色</translation>
    </message>
    <message>
        <source>The fit is out of view.</source>
        <translation>拟合曲线在视野之外。</translation>
    </message>
    <message>
        <source>One class fills the view.</source>
        <translation>视野内处处都是同一类别。</translation>
    </message>
    <message>
        <source>The line is out of view.</source>
        <translation>直线在视野之外。</translation>
    </message>
    <message>
        <source>Drag here to fetch it.</source>
        <translation>在这里拖动可把它拉回来。</translation>
    </message>
    <message>
        <source>Both plotted weights are 0, so this slice has no line.</source>
        <translation>图中的两个权重都是 0，所以此切片上没有直线。</translation>
    </message>
    <message>
        <source>Every weight is 0, so there is no line yet.</source>
        <translation>所有权重都是 0，所以还没有直线。</translation>
    </message>
    <message>
        <source>Drag to draw one.</source>
        <translation>拖动即可画出一条。</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>true f(x)</source>
        <translation>真实的 f(x)</translation>
    </message>
    <message>
        <source>each neuron&apos;s share</source>
        <translation>各神经元的贡献</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n row is drawn</source>
        <comment>%1 of %n rows are drawn</comment>
        <translation>
            <numerusform>%n 个样本中画出了 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag the line</source>
        <translation>拖动直线</translation>
    </message>
    <message>
        <source>Cannot open %1</source>
        <translation>无法打开 %1</translation>
    </message>
    <message>
        <source>It is too large for a browser, where a table can have up to %1 MB and an experiment up to %2 MB. The desktop program takes more.</source>
        <translation>它对浏览器来说太大了：表格最大 %1 MB，实验最大 %2 MB。桌面版能打开更大的文件。</translation>
    </message>
    <message>
        <source>The web site has no such file beside this page.</source>
        <translation>网站上本页面的旁边没有这个文件。</translation>
    </message>
    <message>
        <source>The web site did not give it, and this browser has no copy. Check the connection.</source>
        <translation>网站没有返回该文件，浏览器中也没有副本。请检查网络连接。</translation>
    </message>
    <message>
        <source>The browser could not read it. It may be a folder, or have been moved.</source>
        <translation>浏览器无法读取它。它可能是文件夹，或者已被移走。</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>The ending is added.</source>
        <translation>扩展名会自动加上。</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>文件类型</translation>
    </message>
    <message>
        <source>It decides the ending.</source>
        <translation>它决定扩展名。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Hands the file to your browser.</source>
        <translation>把文件交给浏览器下载。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 (among your downloads)</source>
        <translation>%1（在下载内容中）</translation>
    </message>
    <message>
        <source>Sent %1 to your browser&apos;s downloads.</source>
        <translation>已将 %1 交给浏览器下载。</translation>
    </message>
    <message>
        <source>the pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
    <message>
        <source>Cannot paste</source>
        <translation>无法粘贴</translation>
    </message>
    <message>
        <source>The browser does not let this page read the clipboard. Press Ctrl+V instead.</source>
        <translation>浏览器不允许本页面读取剪贴板。请改按 Ctrl+V。</translation>
    </message>
    <message>
        <source>Nothing was copied</source>
        <translation>未能复制</translation>
    </message>
    <message>
        <source>The browser did not let this page write to the clipboard. Try again, or allow it in the settings for this site.</source>
        <translation>浏览器不允许本页面写入剪贴板。请重试，或在本网站的设置中开启权限。</translation>
    </message>
    <message>
        <source>The browser has no more room for this site.</source>
        <translation>浏览器分给本网站的存储空间已满。</translation>
    </message>
    <message>
        <source>The browser&apos;s storage for this site cannot be used.</source>
        <translation>无法使用浏览器分给本网站的存储空间。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>a noun</comment>
        <translation>验算</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Only gradient descent follows slopes.</source>
        <translation>只有梯度下降才依据斜率。</translation>
    </message>
    <message>
        <source>These inputs have no target, and so no loss.</source>
        <translation>这些输入没有目标值，所以也没有损失。</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>链式法则</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Shows every factor at once. Phase brings them one at a time.</source>
        <translation>一次显示所有因子。按“阶段”则逐个显示。</translation>
    </message>
    <message>
        <source>Weight followed</source>
        <translation>追踪的权重</translation>
    </message>
    <message>
        <source>Which weight or threshold this is about. A click in the diagram picks one too.</source>
        <translation>这里讨论的是哪个权重或阈值。也可以在示意图中单击选取。</translation>
    </message>
    <message>
        <source>Follows one weight to the loss, a factor at a time.</source>
        <translation>从一个权重追踪到损失，每次一个因子。</translation>
    </message>
    <message>
        <source>How %1 changes the loss on row %2</source>
        <translation>%1 如何改变样本 %2 的损失</translation>
    </message>
    <message>
        <source>Picks this answer.</source>
        <translation>选择此答案。</translation>
    </message>
    <message>
        <source>This is right.</source>
        <translation>此项正确。</translation>
    </message>
    <message>
        <source>This is wrong.</source>
        <translation>此项错误。</translation>
    </message>
    <message>
        <source>This is your answer.</source>
        <translation>这是你的答案。</translation>
    </message>
    <message>
        <source>Whose results</source>
        <translation>查看谁的结果</translation>
    </message>
    <message>
        <source>The whole class, or one student&apos;s feedback.</source>
        <translation>全班的情况，或某个学生的反馈。</translation>
    </message>
    <message>
        <source>The whole class</source>
        <translation>全班</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>You can mark the folder again at any time.</source>
        <translation>随时可以重新批改这个文件夹。</translation>
    </message>
    <message>
        <source>Save the marks…</source>
        <translation>保存成绩…</translation>
    </message>
    <message>
        <source>A table for the gradebook, and beside it each student&apos;s feedback and this view.</source>
        <translation>保存一张可导入成绩册的表，并在旁边存放每个学生的反馈和此视图。</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>%1 marks</source>
        <translation>%1 成绩</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saving the marks</source>
        <translation>正在保存成绩</translation>
    </message>
    <message>
        <source>Cannot save the marks</source>
        <translation>无法保存成绩</translation>
    </message>
    <message>
        <source>The marks are in %1, and each student&apos;s feedback in %2.</source>
        <translation>成绩在 %1 中，每个学生的反馈在 %2 中。</translation>
    </message>
    <message>
        <source>Esc plays or pauses, as on a clicker. A second Esc leaves.</source>
        <translation>Esc 用于播放或暂停，与翻页笔相同。再按一次 Esc 退出。</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>选择一列</translation>
    </message>
    <message>
        <source>Are filled</source>
        <translation>填补</translation>
    </message>
    <message>
        <source>Drop their row</source>
        <translation>舍弃所在行</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>空单元格</translation>
    </message>
    <message>
        <source>An empty input is filled with the mean of the training rows, or its row is left out.</source>
        <translation>输入为空时，用训练样本的平均值填补，或者舍弃这一行。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>The column that is to be learned.</source>
        <translation>要学习的那一列。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Whether its values are classes or amounts.</source>
        <translation>它的值是类别还是数量。</translation>
    </message>
    <message>
        <source>Fires for</source>
        <translation>激发的类别</translation>
    </message>
    <message>
        <source>Of two classes, the one for which the output should fire.</source>
        <translation>两个类别中，输出应当激发的那一个。</translation>
    </message>
    <message>
        <source>The columns that it learns from.</source>
        <translation>作为学习依据的那些列。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The classes to keep. One neuron is enough for two.</source>
        <translation>要保留的类别。只有两类时，一个神经元就够了。</translation>
    </message>
    <message>
        <source>Further targets</source>
        <translation>其他目标值</translation>
    </message>
    <message>
        <source>Other numbers to fit at the same time.</source>
        <translation>要同时拟合的其他数值。</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>使用这些数据</translation>
    </message>
    <message>
        <source>Starts a run on these data.</source>
        <translation>用这些数据开始训练。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>The sheet of the workbook that holds the table.</source>
        <translation>工作簿中存放数据的那张工作表。</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Bars |</source>
        <translation>竖线 |</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Cells are parted by</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>What stands between two cells of a line.</source>
        <translation>同一行中两个单元格之间的字符。</translation>
    </message>
    <message>
        <source>Holds data</source>
        <translation>是数据</translation>
    </message>
    <message>
        <source>Names the columns</source>
        <translation>是列名</translation>
    </message>
    <message>
        <source>The first line</source>
        <translation>第一行</translation>
    </message>
    <message>
        <source>Whether the table has a header.</source>
        <translation>表格是否有表头。</translation>
    </message>
    <message>
        <source>Reading it again</source>
        <translation>正在重新读取</translation>
    </message>
    <message>
        <source>It cannot be read that way</source>
        <translation>无法按这种方式读取</translation>
    </message>
    <message>
        <source>The last columns seem to stand for one class each, so they are joined into a new column as the target. Check that this is what you mean.</source>
        <translation>最后几列似乎各代表一个类别，所以已合并成新的一列作为目标值。请确认这符合你的本意。</translation>
    </message>
    <message>
        <source>More than one column could be the target. Check the one that is chosen.</source>
        <translation>可作为目标值的列不止一个。请确认所选的列是否正确。</translation>
    </message>
    <message>
        <source>Tick at least two classes.</source>
        <translation>请至少勾选两个类别。</translation>
    </message>
    <message>
        <source>Tick at least one input.</source>
        <translation>请至少勾选一个输入。</translation>
    </message>
    <message>
        <source>%1 with %2.</source>
        <translation>%1，%2。</translation>
    </message>
    <message numerus="yes">
        <source>%n row</source>
        <comment>%n rows</comment>
        <translation>
            <numerusform>%n 个样本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input</source>
        <comment>%n inputs</comment>
        <translation>
            <numerusform>%n 个输入</numerusform>
        </translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>去掉 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Find a rate</source>
        <translation>查找学习率</translation>
    </message>
    <message>
        <source>Makes one short run with a rising rate, and suggests a rate from its loss.</source>
        <translation>让学习率逐渐增大，做一次简短的训练，再根据损失推荐一个学习率。</translation>
    </message>
    <message>
        <source>Edit lanes…</source>
        <translation>编辑赛道…</translation>
    </message>
    <message>
        <source>Changes any setting of any lane.</source>
        <translation>修改任一赛道的任一设置。</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>改变</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>‹ Matrix</source>
        <translation>‹ 矩阵</translation>
    </message>
    <message>
        <source>Goes back to the confusion matrix.</source>
        <translation>返回混淆矩阵。</translation>
    </message>
    <message>
        <source>Cells of the matrix</source>
        <translation>矩阵的各个格子</translation>
    </message>
    <message>
        <source>Arrows pick a cell; Enter lists its rows</source>
        <translation>方向键选格子；Enter 列出其中的样本</translation>
    </message>
    <message>
        <source>Which classes are taken for which.</source>
        <translation>哪些类别被认成了哪些类别。</translation>
    </message>
    <message>
        <source>Row %1:  %2</source>
        <translation>样本 %1：%2</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>Confusion on the held-out rows</source>
        <translation>留出集的混淆矩阵</translation>
    </message>
    <message>
        <source>Confusion on the training rows</source>
        <translation>训练集的混淆矩阵</translation>
    </message>
    <message>
        <source>Confusion on the validation rows</source>
        <translation>验证集的混淆矩阵</translation>
    </message>
    <message>
        <source>Confusion in the final test</source>
        <translation>最终测试的混淆矩阵</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>true class</source>
        <translation>真实类别</translation>
    </message>
    <message>
        <source>“%1” answered as “%2”: %3</source>
        <translation>“%1”被判为“%2”：%3</translation>
    </message>
    <message>
        <source>Opens the first page that is not solved.</source>
        <translation>打开第一个尚未完成的页面。</translation>
    </message>
    <message>
        <source>Forget my progress…</source>
        <translation>清除我的进度…</translation>
    </message>
    <message>
        <source>Marks every page as not solved.</source>
        <translation>把所有页面标为未完成。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>From one nerve cell to a network that reads your handwriting</source>
        <translation>从一个神经细胞，到能认出你手写数字的网络</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>打开课件文件…</translation>
    </message>
    <message>
        <source>Start a lesson from my experiment…</source>
        <translation>用我的实验新建课件…</translation>
    </message>
    <message>
        <source>Your lessons</source>
        <translation>你的课件</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>本课程</translation>
    </message>
    <message>
        <source>Unsaved text</source>
        <translation>有未保存的文本</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑“%1”</translation>
    </message>
    <message>
        <source>Opens its text beside its pages.</source>
        <translation>在页面旁打开它的文本。</translation>
    </message>
    <message>
        <source>Take %1 off the list</source>
        <translation>从列表中移除“%1”</translation>
    </message>
    <message>
        <source>Takes it off this list. Its file and your progress stay.</source>
        <translation>把它从列表中移除。文件和你的进度都会保留。</translation>
    </message>
    <message>
        <source>School algebra is all you need. Your own experiment waits for you, as you left it.</source>
        <translation>只要会中学代数就能学。你自己的实验会原样保留，随时可以回去。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n lesson complete.</source>
        <comment>%1 of %n lessons complete.</comment>
        <translation>
            <numerusform>共 %n 课，已完成 %1 课。</numerusform>
        </translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Go on with lesson %1</source>
        <translation>继续学第 %1 课</translation>
    </message>
    <message>
        <source>Forget your progress?</source>
        <translation>清除你的进度吗？</translation>
    </message>
    <message>
        <source>Every page of every lesson will count as not solved, and first tries are forgotten.</source>
        <translation>每一课的每一页都将算作未完成，首次作答的成绩也会清除。</translation>
    </message>
    <message>
        <source>Forget it</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Leaves everything as it was.</source>
        <translation>一切保持原样。</translation>
    </message>
    <message>
        <source>Values on the curves</source>
        <translation>曲线上的值</translation>
    </message>
    <message>
        <source>← → read; ↑ ↓ jump</source>
        <translation>← → 读数；↑ ↓ 跳转</translation>
    </message>
    <message>
        <source>too large to plot</source>
        <translation>过大，无法绘出</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>The rows that the neuron learns from.</source>
        <translation>神经元用来学习的样本。</translation>
    </message>
    <message>
        <source>Type an exercise…</source>
        <translation>录入习题…</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <translation>自己画数据</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>scaled to 1</source>
        <translation>已缩放到 1</translation>
    </message>
    <message>
        <source>separable</source>
        <translation>线性可分</translation>
    </message>
    <message>
        <source>not separable</source>
        <translation>线性不可分</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>How many rows are generated.</source>
        <translation>生成多少个样本。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>How far the points stray from their pattern, from 0 to 1.</source>
        <translation>各点偏离其规律的程度，从 0 到 1。</translation>
    </message>
    <message>
        <source>Columns and classes…</source>
        <translation>列与类别…</translation>
    </message>
    <message>
        <source>Choose the target, the classes and the inputs.</source>
        <translation>选择目标值、类别和输入。</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>Sending every row through the model…</source>
        <translation>正在让每个样本通过模型…</translation>
    </message>
    <message>
        <source>Preparing the rows…</source>
        <translation>正在准备样本…</translation>
    </message>
    <message>
        <source>Stopped. The views are not up to date.</source>
        <translation>已停止。视图不是最新的。</translation>
    </message>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>内存不足，无法完成。</translation>
    </message>
    <message>
        <source>Your work is kept. You can save it, change it or undo.</source>
        <translation>你的工作已保留，可以保存、修改或撤销。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stops this. Your work is kept.</source>
        <translation>停止此操作。你的工作会保留。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Brings the views up to date.</source>
        <translation>把视图更新到最新状态。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Up and Down scroll.</source>
        <translation>用上、下方向键滚动。</translation>
    </message>
    <message>
        <source>%1[*] – Neuron Lab</source>
        <translation>%1[*] – Neuron Lab</translation>
    </message>
    <message>
        <source>Save the experiment</source>
        <translation>保存实验</translation>
    </message>
    <message>
        <source>Experiment (*%1)</source>
        <translation>实验 (*%1)</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1” since it was opened or saved here. Replacing it would lose those changes.</source>
        <translation>自从在这里打开或保存以来，“%1”已被另一个窗口或程序修改。替换它会丢失那些修改。</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Save your work?</source>
        <translation>要保存当前的实验吗？</translation>
    </message>
    <message>
        <source>“%1” has changes that are in no file.</source>
        <translation>“%1”有尚未存入文件的修改。</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Gives the changes up.</source>
        <translation>放弃这些修改。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saves the experiment, and then goes on.</source>
        <translation>保存实验，然后继续。</translation>
    </message>
    <message>
        <source>Unsaved work is not being kept</source>
        <translation>未保存的工作无法自动备份</translation>
    </message>
    <message>
        <source>Save it yourself, to be safe from a crash.</source>
        <translation>请自行保存，以防程序崩溃。</translation>
    </message>
    <message>
        <source>It is on “%1”, at step %2.</source>
        <translation>它使用数据“%1”，停在第 %2 步。</translation>
    </message>
    <message>
        <source>Restore your work?</source>
        <translation>要恢复上次的实验吗？</translation>
    </message>
    <message>
        <source>Neuron Lab ended without saving an experiment. It was kept as it stood at %1.</source>
        <translation>Neuron Lab 退出时有一个实验没有保存。已保留它在 %1 时的状态。</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Deletes that work for good.</source>
        <translation>永久删除这个未保存的实验。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Asks again at the next start.</source>
        <translation>下次启动时再询问。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Opens that work.</source>
        <translation>打开这个未保存的实验。</translation>
    </message>
    <message>
        <source>These columns are inputs and targets at once, so their rows can only be erased here. Change them in the file.</source>
        <translation>这些列既是输入又是目标值，所以在这里只能删除样本。要修改请到文件中进行。</translation>
    </message>
    <message>
        <source>The edit&apos;s rows and values do not match.</source>
        <translation>此次修改的样本与数值对不上。</translation>
    </message>
    <message>
        <source>These data have no such row.</source>
        <translation>这些数据中没有这个样本。</translation>
    </message>
    <message>
        <source>The table cannot hold any more rows.</source>
        <translation>表格无法再容纳更多样本。</translation>
    </message>
    <message>
        <source>At least one row must be left to train on.</source>
        <translation>至少要留下一个样本用于训练。</translation>
    </message>
    <message>
        <source>This row lies too far from the others to be scaled as they are.</source>
        <translation>这个样本离其他样本太远，无法按同样的方式缩放。</translation>
    </message>
    <message>
        <source>How is this file written?</source>
        <translation>此文件用的是什么编码？</translation>
    </message>
    <message>
        <source>“%1” is not UTF-8 text. Choose the encoding that makes its letters come out right.</source>
        <translation>“%1”不是 UTF-8 文本。请选择能让文字正确显示的编码。</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Western European, old Macs</source>
        <translation>西欧，旧版 Mac</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波罗的海</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其语</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊语</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来语</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯语</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南语</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日语</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩语</translation>
    </message>
    <message>
        <source>Unicode without its mark</source>
        <translation>不带 BOM 的 Unicode</translation>
    </message>
    <message>
        <source>Choose an encoding</source>
        <translation>选择编码</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>How the file&apos;s bytes stand for letters.</source>
        <translation>文件中的字节如何表示文字。</translation>
    </message>
    <message>
        <source>Some lines of the file, in the chosen encoding.</source>
        <translation>按所选编码显示的几行文件内容。</translation>
    </message>
    <message>
        <source>Use this encoding</source>
        <translation>使用此编码</translation>
    </message>
    <message>
        <source>Reads the file in this encoding.</source>
        <translation>按此编码读取文件。</translation>
    </message>
    <message>
        <source>The file is not in this encoding.</source>
        <translation>文件不是这种编码。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>对数坐标</translation>
    </message>
    <message>
        <source>Gives each factor of ten the same height, so that a small loss can still be seen to fall.</source>
        <translation>每十倍占相同的高度，这样损失很小时也能看出它在下降。</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Keeps this run&apos;s curve as a ghost. Rewind, change anything, and compare.</source>
        <translation>把这次训练的曲线留作虚影。回退后随意改动，再做对比。</translation>
    </message>
    <message>
        <source>Error curve</source>
        <translation>误差曲线</translation>
    </message>
    <message>
        <source>Go to best</source>
        <translation>转到最佳</translation>
    </message>
    <message>
        <source>Goes to the epoch with the lowest validation loss, and shows its score in the final test.</source>
        <translation>转到验证损失最低的那一轮，并显示它在最终测试中的得分。</translation>
    </message>
    <message>
        <source>How the error has changed over the epochs.</source>
        <translation>误差随轮数的变化。</translation>
    </message>
    <message>
        <source>another start</source>
        <translation>另一个起点</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>pinned: %1</source>
        <translation>已固定：%1</translation>
    </message>
    <message>
        <source>updates made</source>
        <translation>更新次数</translation>
    </message>
    <message>
        <source>pocket wrong</source>
        <translation>口袋错分数</translation>
    </message>
    <message>
        <source>rows wrong</source>
        <translation>错分样本数</translation>
    </message>
    <message>
        <source>rate %1</source>
        <translation>学习率 %1</translation>
    </message>
    <message>
        <source>Weights as matrices</source>
        <translation>以矩阵表示权重</translation>
    </message>
    <message>
        <source>Type an exercise</source>
        <translation>录入习题</translation>
    </message>
    <message>
        <source>Type or paste the numbers as the book has them. A new line or a semicolon begins the next row of a matrix. Tab goes to the next box.</source>
        <translation>照着书上的样子输入或粘贴数值。换行或分号表示矩阵的下一行。按 Tab 转到下一个框。</translation>
    </message>
    <message>
        <source>Biases</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Set it up</source>
        <translation>建立实验</translation>
    </message>
    <message>
        <source>Starts a run from these numbers. It can be undone.</source>
        <translation>从这些数值开始训练。可以撤销。</translation>
    </message>
    <message>
        <source>%1. Spaces or commas stand between the numbers.</source>
        <translation>%1。数与数之间用空格或逗号隔开。</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>A line for each row</source>
        <translation>每个样本占一行</translation>
    </message>
    <message>
        <source>Likewise</source>
        <translation>每个样本占一行</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The number that every change to a weight is multiplied by.</source>
        <translation>权重的每次改变都要乘上的那个数。</translation>
    </message>
    <message>
        <source>These learn too</source>
        <translation>也参与学习</translation>
    </message>
    <message>
        <source>These stay fixed</source>
        <translation>保持固定</translation>
    </message>
    <message>
        <source>Biases or thresholds</source>
        <translation>偏置或阈值</translation>
    </message>
    <message>
        <source>Some exercises change only the weights.</source>
        <translation>有些习题只改变权重。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>隐藏层</translation>
    </message>
    <message>
        <source>Each layer has as many neurons as its matrix says.</source>
        <translation>每层的神经元个数由它的矩阵决定。</translation>
    </message>
    <message>
        <source>A neuron&apos;s weights are</source>
        <translation>一个神经元的权重是</translation>
    </message>
    <message>
        <source>Books differ in which way they write a matrix.</source>
        <translation>各教材书写矩阵的方向不同。</translation>
    </message>
    <message>
        <source>A row, as in W x</source>
        <translation>一行，如 W x</translation>
    </message>
    <message>
        <source>A column, as in x W</source>
        <translation>一列，如 x W</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>记法</translation>
    </message>
    <message>
        <source>A bias is added to the sum, and a threshold is subtracted from it.</source>
        <translation>偏置要加到加权和上，阈值则要从中减去。</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Weights of layer %1</source>
        <translation>第 %1 层的权重</translation>
    </message>
    <message>
        <source>Such as  0.1 0.2; 0.3 0.4</source>
        <translation>例如  0.1 0.2; 0.3 0.4</translation>
    </message>
    <message>
        <source>Biases or thresholds of layer %1</source>
        <translation>第 %1 层的偏置或阈值</translation>
    </message>
    <message>
        <source>One each, or one for all</source>
        <translation>各填一个，或共用一个</translation>
    </message>
    <message>
        <source>Activation of layer %1</source>
        <translation>第 %1 层的激活函数</translation>
    </message>
    <message>
        <source>What turns each sum into an output.</source>
        <translation>把每个加权和变成输出的函数。</translation>
    </message>
    <message>
        <source>The rate: %1</source>
        <translation>学习率：%1</translation>
    </message>
    <message>
        <source>What is plotted</source>
        <translation>绘制的内容</translation>
    </message>
    <message>
        <source>Other things to follow over the epochs.</source>
        <translation>还可以观察其他量随轮数的变化。</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Lets this view fill the page, or brings the others back.</source>
        <translation>让此视图占满页面，或恢复其他视图。</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;All figures and tables…</source>
        <translation>全部图表(&amp;A)…</translation>
    </message>
    <message>
        <source>Choose where the figures and tables go</source>
        <translation>选择图表的存放位置</translation>
    </message>
    <message>
        <source>Save a &amp;figure of</source>
        <translation>保存图片(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Copy a figure of</source>
        <translation>复制图片(&amp;C)</translation>
    </message>
    <message>
        <source>The whole window</source>
        <translation>整个窗口</translation>
    </message>
    <message>
        <source>A&amp;nimation…</source>
        <translation>动画(&amp;N)…</translation>
    </message>
    <message>
        <source>Table of &amp;steps so far…</source>
        <translation>到目前为止的步骤表(&amp;S)…</translation>
    </message>
    <message>
        <source>Export the steps</source>
        <translation>导出步骤表</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>电子表格 (*.csv)</translation>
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
        <translation>曲线(&amp;U)…</translation>
    </message>
    <message>
        <source>Export the curves</source>
        <translation>导出曲线</translation>
    </message>
    <message>
        <source>curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>&amp;Model as a Python script…</source>
        <translation>模型的 Python 脚本(&amp;M)…</translation>
    </message>
    <message>
        <source>Export the model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Python (*.py)</source>
        <translation>Python (*.py)</translation>
    </message>
    <message>
        <source>Training as a &amp;PyTorch script…</source>
        <translation>训练的 PyTorch 脚本(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>练习卷(&amp;W)…</translation>
    </message>
    <message>
        <source>This experiment gives no PyTorch script</source>
        <translation>此实验无法生成 PyTorch 脚本</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>The script is ready</source>
        <translation>脚本已生成</translation>
    </message>
    <message>
        <source>Export the training</source>
        <translation>导出训练过程</translation>
    </message>
    <message>
        <source>%1 training</source>
        <translation>%1 训练</translation>
    </message>
    <message>
        <source>Save a figure</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>Drawing (*.svg)</source>
        <translation>矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>Page (*.pdf)</source>
        <translation>页面 (*.pdf)</translation>
    </message>
    <message>
        <source>That view is no longer on screen.</source>
        <translation>该视图已不在屏幕上。</translation>
    </message>
    <message>
        <source>Copied “%1” as a picture.</source>
        <translation>已将“%1”复制为图片。</translation>
    </message>
    <message>
        <source>Copied the window as a picture.</source>
        <translation>已将窗口复制为图片。</translation>
    </message>
    <message>
        <source>%1 step %2</source>
        <translation>%1 第 %2 步</translation>
    </message>
    <message>
        <source>Writing the figures and tables</source>
        <translation>正在写入图表</translation>
    </message>
    <message>
        <source>Cannot save the figures and tables</source>
        <translation>无法保存图表</translation>
    </message>
    <message>
        <source>Puts the cursor on the next fault. (F8)</source>
        <translation>把光标移到下一处错误。（F8）</translation>
    </message>
    <message numerus="yes">
        <source>%n fault</source>
        <comment>%n faults</comment>
        <translation>
            <numerusform>%n 处错误</numerusform>
        </translation>
    </message>
    <message>
        <source>✓ Every page passes the check.</source>
        <translation>✓ 所有页面都通过了检查。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Go to line %1</source>
        <translation>转到第 %1 行</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>替换此文件吗？</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>替换这些文件吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>What the file holds now is lost.</source>
        <translation>文件现有的内容将会丢失。</translation>
    </message>
    <message>
        <source>Writes the new set over them.</source>
        <translation>用新的一套覆盖它们。</translation>
    </message>
    <message>
        <source>Another name…</source>
        <translation>换个名称…</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>换个文件夹…</translation>
    </message>
    <message>
        <source>Keeps that file, and asks for another name.</source>
        <translation>保留该文件，另取一个名称。</translation>
    </message>
    <message>
        <source>Keeps them, and asks for another folder.</source>
        <translation>保留它们，另选一个文件夹。</translation>
    </message>
    <message>
        <source>Rate finder</source>
        <translation>学习率查找器</translation>
    </message>
    <message>
        <source>Use this rate</source>
        <translation>使用此学习率</translation>
    </message>
    <message>
        <source>Opens the experiment with this rate.</source>
        <translation>用此学习率打开实验。</translation>
    </message>
    <message>
        <source>Loss at a rising rate</source>
        <translation>学习率递增时的损失</translation>
    </message>
    <message>
        <source>One short run with a rising rate, to find a rate to start from.</source>
        <translation>让学习率逐渐增大，做一次简短的训练，以找到合适的初始学习率。</translation>
    </message>
    <message>
        <source>The rate finder needs gradient descent, and a start whose loss is a number.</source>
        <translation>学习率查找器需要使用梯度下降，且起点的损失必须是有效的数。</translation>
    </message>
    <message>
        <source>Try about %1. In this one run the rate kept rising, and the loss was lowest at %2. That is too high to start with, so three lower rates were tried.</source>
        <translation>建议试试 %1 左右。这次训练中学习率不断增大，损失在学习率为 %2 时最低。一开始就用它太高了，所以又试了三个较低的学习率。</translation>
    </message>
    <message>
        <source>No rate lowered the loss much in so short a run, so none is suggested.</source>
        <translation>在这么短的训练中，没有哪个学习率能明显降低损失，所以不作推荐。</translation>
    </message>
    <message>
        <source>learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Use rate %1</source>
        <translation>使用学习率 %1</translation>
    </message>
    <message>
        <source>Set per lane</source>
        <translation>各赛道自定</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>修改“%1”</translation>
    </message>
    <message>
        <source> wins, so %1</source>
        <translation> 胜出，所以 %1</translation>
    </message>
    <message>
        <source> does not win, so %1</source>
        <translation> 未胜出，所以 %1</translation>
    </message>
    <message>
        <source>total</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>just above %1</source>
        <translation>略高于 %1</translation>
    </message>
    <message>
        <source>just below %1</source>
        <translation>略低于 %1</translation>
    </message>
    <message>
        <source>, so it *fires*</source>
        <extracomment>Follows a comparison such as &quot;0.7 ≥ 0.5&quot;. The word between asterisks stands out.</extracomment>
        <translation>，所以它*激发*</translation>
    </message>
    <message>
        <source>, so it *rests*</source>
        <translation>，所以它*静息*</translation>
    </message>
    <message>
        <source>target − y</source>
        <translation>目标值 − y</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source> is within ±%1, undecided: count it as %2</source>
        <translation> 在 ±%1 以内，未定：记作 %2</translation>
    </message>
    <message>
        <source>, so %1</source>
        <translation>，所以 %1</translation>
    </message>
    <message>
        <source>, a tie: count it as %1</source>
        <extracomment>Follows a comparison such as &quot;1 ≥ 0.5&quot;, and leads to &quot;= 1&quot;. %1 is the neuron, such as y.</extracomment>
        <translation>，持平：记作 %1</translation>
    </message>
    <message>
        <source>Starting weights: %1.</source>
        <translation>初始权重：%1。</translation>
    </message>
    <message>
        <source>Weights: %1.</source>
        <translation>权重：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n weight or threshold in all. Of %1: %2.</source>
        <comment>%n weights and thresholds in all. Of %1: %2.</comment>
        <translation>
            <numerusform>权重和阈值共 %n 个。属于 %1 的有：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>bias %1</source>
        <translation>偏置 %1</translation>
    </message>
    <message>
        <source>threshold %1</source>
        <translation>阈值 %1</translation>
    </message>
    <message>
        <source>Inputs: %1.</source>
        <translation>输入：%1。</translation>
    </message>
    <message>
        <source>The sum is %1.</source>
        <translation>加权和为 %1。</translation>
    </message>
    <message>
        <source>The output is %1.</source>
        <translation>输出为 %1。</translation>
    </message>
    <message>
        <source>The target is %1.</source>
        <translation>目标值为 %1。</translation>
    </message>
    <message>
        <source>Inputs: %1. Neurons, layer by layer: %2.</source>
        <translation>输入：%1。各层的神经元：%2。</translation>
    </message>
    <message>
        <source>Outputs: %1.</source>
        <translation>输出：%1。</translation>
    </message>
    <message>
        <source>It fires to the right.</source>
        <translation>它在右侧激发。</translation>
    </message>
    <message>
        <source>It fires to the left.</source>
        <translation>它在左侧激发。</translation>
    </message>
    <message>
        <source>It fires above the line.</source>
        <translation>它在直线上方激发。</translation>
    </message>
    <message>
        <source>It fires below the line.</source>
        <translation>它在直线下方激发。</translation>
    </message>
    <message>
        <source>In this slice the line is %1. %2</source>
        <translation>在此切片中，直线为 %1。%2</translation>
    </message>
    <message>
        <source>The line is %1. %2</source>
        <translation>直线为 %1。%2</translation>
    </message>
    <message>
        <source>RMSE %1</source>
        <translation>RMSE %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n row right</source>
        <comment>%1 of %n rows right</comment>
        <translation>
            <numerusform>%n 个样本中答对 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Training: %1. Held out: %2.</source>
        <translation>训练集：%1。留出集：%2。</translation>
    </message>
    <message>
        <source>Score: %1.</source>
        <translation>得分：%1。</translation>
    </message>
    <message>
        <source>Loss: %1 at the start, %2 at epoch %3.</source>
        <translation>损失：开始时为 %1，第 %3 轮时为 %2。</translation>
    </message>
    <message>
        <source>Rows wrong: %1 at the start, %2 at epoch %3.</source>
        <translation>错分样本数：开始时为 %1，第 %3 轮时为 %2。</translation>
    </message>
    <message>
        <source>Validation: %1 at the start, %2 now.</source>
        <translation>验证集：开始时为 %1，现在为 %2。</translation>
    </message>
    <message>
        <source>Held out: %1 at the start, %2 now.</source>
        <translation>留出集：开始时为 %1，现在为 %2。</translation>
    </message>
    <message>
        <source>The best epoch was %1.</source>
        <translation>最佳的是第 %1 轮。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n row right.</source>
        <comment>%1 of %n rows right.</comment>
        <translation>
            <numerusform>%n 个样本中答对 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Mistakes: %2.</source>
        <translation>%1错分情况：%2。</translation>
    </message>
    <message>
        <source>%1 of class %2 taken for %3</source>
        <translation>%1 个“%2”被认成“%3”</translation>
    </message>
    <message>
        <source>Rate %1</source>
        <translation>学习率 %1</translation>
    </message>
    <message>
        <source>%1: %2loss %3.</source>
        <translation>%1：%2损失 %3。</translation>
    </message>
    <message>
        <source>%1: %2%3 wrong.</source>
        <translation>%1：%2答错 %3 个。</translation>
    </message>
    <message>
        <source>Click to open it.</source>
        <translation>单击可打开。</translation>
    </message>
    <message>
        <source>One neuron can learn this. Click to open it.</source>
        <translation>单个神经元能学会它。单击可打开。</translation>
    </message>
    <message>
        <source>No straight line parts these rows. Click to open it.</source>
        <translation>没有直线能分开这些样本。单击可打开。</translation>
    </message>
    <message>
        <source>All 16 gates</source>
        <translation>16 种逻辑门</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Every Boolean function of two inputs.</source>
        <translation>两个输入的所有布尔函数。</translation>
    </message>
    <message>
        <source>Click a function to open it.</source>
        <translation>单击一个函数可打开它。</translation>
    </message>
    <message>
        <source>One neuron can learn %1 of the 16 functions of two inputs.</source>
        <translation>两个输入的函数共 16 种，单个神经元能学会其中 %1 种。</translation>
    </message>
    <message>
        <source>Click one to open it.</source>
        <translation>单击其中一个可打开它。</translation>
    </message>
    <message>
        <source>expected one “goal-id:” after a line “goal: …”</source>
        <translation>“goal: …”行之后应只有一个“goal-id:”</translation>
    </message>
    <message>
        <source>“%1:” belongs after a line “%2: …”</source>
        <translation>“%1:”应放在“%2: …”行之后</translation>
    </message>
    <message numerus="yes">
        <source>expected %n number before the |</source>
        <comment>expected %n numbers before the |</comment>
        <translation>
            <numerusform>| 之前应有 %n 个数</numerusform>
        </translation>
    </message>
    <message>
        <source>the goal %1 needs a line after it: when, answer, number or predict</source>
        <translation>任务%1后面需要跟一行 when、answer、number 或 predict</translation>
    </message>
    <message>
        <source>a page can have up to %1 goals</source>
        <translation>一页最多可以有 %1 个任务</translation>
    </message>
    <message>
        <source>expected a line “goal: …” before this one</source>
        <translation>这一行之前应有一行“goal: …”</translation>
    </message>
    <message>
        <source>another goal of this page has the id %1</source>
        <translation>本页另一个任务的 id 也是%1</translation>
    </message>
    <message>
        <source>“pass:” asks for more right answers than this page has goals</source>
        <translation>“pass:”要求答对的题数多于本页的任务数</translation>
    </message>
    <message>
        <source>a page with “pass:” holds only questions, and %1 is none</source>
        <translation>带“pass:”的页面只能有问答题，而%1不是</translation>
    </message>
    <message>
        <source>%1 (%2 point)</source>
        <translation>%1（%2 分）</translation>
    </message>
    <message>
        <source>%1 (%2 points)</source>
        <translation>%1（%2 分）</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Checks your answer. So does Enter.</source>
        <translation>检查你的答案。也可以按 Enter。</translation>
    </message>
    <message>
        <source>This is my answer</source>
        <translation>以此作答</translation>
    </message>
    <message>
        <source>Keeps the page as it now stands, to be marked.</source>
        <translation>保留页面现在的状态，以供批改。</translation>
    </message>
    <message>
        <source>Kept. If the page meets the goal as you leave it, that counts too.</source>
        <translation>已保留。如果你离开时页面满足任务要求，同样算数。</translation>
    </message>
    <message>
        <source>To do: %1</source>
        <translation>待完成：%1</translation>
    </message>
    <message>
        <source>Answered: %1</source>
        <translation>已作答：%1</translation>
    </message>
    <message>
        <source>Press Enter. Once all predictions are given they are final, and the controls open.</source>
        <translation>请按 Enter。所有预测都给出后便不能再改，控件随即开放。</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>未答对：%1</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>答案是 %1。</translation>
    </message>
    <message>
        <source>Gradient in each layer</source>
        <translation>各层的梯度</translation>
    </message>
    <message>
        <source>Curves of the gradients</source>
        <translation>梯度曲线</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>How strongly each layer is told to change. A layer far below the others hardly learns.</source>
        <translation>每一层被要求改变的力度。远低于其他层的那一层几乎学不到东西。</translation>
    </message>
    <message>
        <source>The gradient&apos;s size, from the first layer to the last: %1.</source>
        <translation>从第一层到最后一层，梯度的大小依次为：%1。</translation>
    </message>
    <message>
        <source>gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>There was not enough memory to finish that. Your work is kept. Save it, and then close other programs or use fewer rows or neurons.</source>
        <translation>内存不足，未能完成该操作。你的工作已保留。请先保存，再关闭其他程序，或减少样本或神经元。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Closes this message.</source>
        <translation>关闭此消息。</translation>
    </message>
    <message>
        <source>Only an answer from before this page was changed</source>
        <translation>只有本页改动之前的答案</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>Save your hand-in</source>
        <translation>保存答卷</translation>
    </message>
    <message>
        <source>Hand-in (*%1)</source>
        <translation>答卷 (*%1)</translation>
    </message>
    <message>
        <source>Saving your hand-in</source>
        <translation>正在保存答卷</translation>
    </message>
    <message>
        <source>Cannot save your hand-in</source>
        <translation>无法保存答卷</translation>
    </message>
    <message>
        <source>Now send it to your lecturer</source>
        <translation>现在请把它交给老师</translation>
    </message>
    <message>
        <source>Your hand-in is %1. Neuron Lab sends nothing: upload that file where your course asks for it.</source>
        <translation>你的答卷是 %1。Neuron Lab 不会发送任何内容，请按课程要求自行上传该文件。</translation>
    </message>
    <message>
        <source>Hand in “%1”</source>
        <translation>提交“%1”</translation>
    </message>
    <message>
        <source>The file holds your name and id, the time, and what is listed here, with your earlier tries. It holds nothing else.</source>
        <translation>文件中有你的姓名、学号、时间和这里列出的内容，以及你此前的尝试，除此之外别无其他。</translation>
    </message>
    <message>
        <source>What the hand-in holds</source>
        <translation>答卷的内容</translation>
    </message>
    <message>
        <source>Show the file itself</source>
        <translation>显示文件原文</translation>
    </message>
    <message>
        <source>Shows every letter that will be saved.</source>
        <translation>一字不漏地显示将要保存的内容。</translation>
    </message>
    <message>
        <source>Asks where to save the file.</source>
        <translation>询问文件的保存位置。</translation>
    </message>
    <message>
        <source>Gathering your work</source>
        <translation>正在汇总你的作答</translation>
    </message>
    <message>
        <source>Cannot gather your work</source>
        <translation>无法汇总你的作答</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>随处可用</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>基本操作</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab、Shift+Tab</translation>
    </message>
    <message>
        <source>Goes to the next control, number or plot, or back.</source>
        <translation>转到下一个或上一个控件、数字或图。</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Presses a button, opens a list, or lets you type a number.</source>
        <translation>按下按钮、打开列表，或开始输入数字。</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>上、下方向键</translation>
    </message>
    <message>
        <source>Nudges a number or a slider, or picks from a list. With Shift, a number moves a tenth as much.</source>
        <translation>微调数字或滑块，或在列表中选择。按住 Shift 时，数字的变化量只有十分之一。</translation>
    </message>
    <message>
        <source>Alt+M</source>
        <translation>Alt+M</translation>
    </message>
    <message>
        <source>Opens the menu. An underlined letter then picks from it.</source>
        <translation>打开菜单，再按带下划线的字母即可选择。</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Gives up typing, closes a dialog, or shrinks an enlarged view.</source>
        <translation>放弃输入、关闭对话框，或还原放大的视图。</translation>
    </message>
    <message>
        <source>In a view that Tab has reached</source>
        <translation>用 Tab 进入视图后</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Left and Right read the exact values, point by point. Up and Down jump by a tenth of the points.</source>
        <translation>左、右方向键逐点读取精确值。上、下方向键每次跳过十分之一的点。</translation>
    </message>
    <message>
        <source>Weight space</source>
        <translation>权重空间</translation>
    </message>
    <message>
        <source>The arrows move the weights, or a race&apos;s start. With Shift, a tenth as far.</source>
        <translation>方向键移动权重或竞赛的起点。按住 Shift 时只移动十分之一。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>The arrows pick a run and show its numbers. Enter opens it.</source>
        <translation>方向键选中一次训练并显示它的数值。Enter 打开它。</translation>
    </message>
    <message>
        <source>The arrows pick a cell and try its row. Enter changes the cell. Insert adds a row, and Delete erases one.</source>
        <translation>方向键选中单元格并试算所在的样本。Enter 修改单元格。Insert 添加样本，Delete 删除样本。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>手写</translation>
    </message>
    <message>
        <source>The arrows move the pen, and draw with Shift. Enter draws a straight line to the pen. 0 to 9 try a row of that digit. Delete wipes the pad.</source>
        <translation>方向键移动笔，按住 Shift 则边移边写。Enter 画一条直线到笔的位置。0 到 9 试算该数字的一个样本。Delete 擦净手写板。</translation>
    </message>
    <message>
        <source>Arithmetic, proof</source>
        <translation>运算、证明</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>演示时</translation>
    </message>
    <message>
        <source>Right, Left</source>
        <translation>右、左方向键</translation>
    </message>
    <message>
        <source>As PageDown and PageUp. With Shift, a whole step.</source>
        <translation>与 PageDown 和 PageUp 相同。按住 Shift 则走一整步。</translation>
    </message>
    <message>
        <source>Hold PageDown</source>
        <translation>长按 PageDown</translation>
    </message>
    <message>
        <source>Turns to the next scene at once. So does a press during play.</source>
        <translation>立即转到下一场景。播放时按一下也是如此。</translation>
    </message>
    <message>
        <source>Puts the pen away, or leaves. Where it may be a clicker&apos;s play button, it plays, and a second Esc leaves.</source>
        <translation>收起画笔或退出。如果它可能是翻页笔的播放键，则开始播放，再按一次 Esc 才退出。</translation>
    </message>
    <message>
        <source>Ctrl and the wheel</source>
        <translation>Ctrl 加滚轮</translation>
    </message>
    <message>
        <source>Zooms. A drag then moves the picture.</source>
        <translation>缩放画面。之后拖动可移动画面。</translation>
    </message>
    <message>
        <source>With the mouse</source>
        <translation>鼠标操作</translation>
    </message>
    <message>
        <source>Click a number</source>
        <translation>单击数字</translation>
    </message>
    <message>
        <source>Type it. Dragging or scrolling nudges it.</source>
        <translation>输入新值。拖动或滚动可微调。</translation>
    </message>
    <message>
        <source>Click a network&apos;s weight</source>
        <translation>单击网络中的权重</translation>
    </message>
    <message>
        <source>Also follows it to the loss, by the chain rule.</source>
        <translation>同时按链式法则从它追踪到损失。</translation>
    </message>
    <message>
        <source>Moves it. Its two handles turn it.</source>
        <translation>移动直线。它的两个手柄用于转动。</translation>
    </message>
    <message>
        <source>Click a row or point</source>
        <translation>单击样本或点</translation>
    </message>
    <message>
        <source>Sends it through the neuron.</source>
        <translation>把它送入神经元。</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>What the keys and the mouse do.</source>
        <translation>按键和鼠标的作用。</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>What the words mean.</source>
        <translation>各术语的含义。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Keeps the keys and the terms that mention this.</source>
        <translation>只显示提到此内容的按键和术语。</translation>
    </message>
    <message>
        <source>Search keys and glossary</source>
        <translation>搜索按键和术语表</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>帮助文本</translation>
    </message>
    <message>
        <source>Up, Down and the page keys move through it.</source>
        <translation>用上、下方向键和翻页键浏览。</translation>
    </message>
    <message>
        <source>Closes the help.</source>
        <translation>关闭帮助。</translation>
    </message>
    <message>
        <source>Nothing here mentions “%1”.</source>
        <translation>这里没有提到“%1”的内容。</translation>
    </message>
    <message>
        <source>Shows how neurons learn, with every number checkable by hand. It is free software, under version 3 of the GNU General Public License.</source>
        <translation>展示神经元如何学习，每个数都可以手算验证。本程序是自由软件，按 GNU 通用公共许可证第 3 版发布。</translation>
    </message>
    <message>
        <source>It is built with these libraries: %1.</source>
        <translation>本程序使用了以下库：%1。</translation>
    </message>
    <message>
        <source>The measured data sets that come with it are the work of others:</source>
        <translation>附带的实测数据集是他人的成果：</translation>
    </message>
    <message>
        <source>Hidden space</source>
        <translation>隐藏层空间</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>The hidden layer whose outputs are plotted.</source>
        <translation>要画出哪个隐藏层的输出。</translation>
    </message>
    <message>
        <source>The rows as a hidden layer sees them.</source>
        <translation>隐藏层眼中的样本。</translation>
    </message>
    <message>
        <source>The rows as hidden layer %1 sees them. %2</source>
        <translation>第 %1 隐藏层眼中的样本。%2</translation>
    </message>
    <message numerus="yes">
        <source>Σ w × h, the output&apos;s sum of this neuron</source>
        <comment>Σ w × h, the output&apos;s sum of these %n neurons</comment>
        <translation>
            <numerusform>Σ w × h，即输出对这 %n 个神经元的加权和</numerusform>
        </translation>
    </message>
    <message>
        <source>what that sum leaves out</source>
        <translation>该加权和之外的部分</translation>
    </message>
    <message numerus="yes">
        <source>this neuron</source>
        <comment>the mix of these %n neurons that varies most</comment>
        <translation>
            <numerusform>这 %n 个神经元变化最大的组合</numerusform>
        </translation>
    </message>
    <message>
        <source>the mix that varies next most</source>
        <translation>变化第二大的组合</translation>
    </message>
    <message>
        <source>Weight images</source>
        <translation>权重图像</translation>
    </message>
    <message>
        <source>The first layer&apos;s images are its weights. A later layer&apos;s are the images before it, added up by its weights, which leaves the activations out.</source>
        <translation>第一层的图像就是它的权重。后面各层的图像由前一层的图像按权重相加而成，没有考虑激活函数。</translation>
    </message>
    <message>
        <source>What each neuron looks for.</source>
        <translation>每个神经元在寻找什么。</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出层</translation>
    </message>
    <message>
        <source>Ink on an orange pixel raises the neuron&apos;s sum; ink on a blue one lowers it.</source>
        <translation>笔迹落在橙色像素上会增大神经元的加权和，落在蓝色像素上则会减小它。</translation>
    </message>
    <message>
        <source>There is not enough memory. Your work is kept.</source>
        <translation>内存不足。你的工作已保留。</translation>
    </message>
    <message>
        <source>%1 is neither true nor false</source>
        <translation>%1 既不是 true 也不是 false</translation>
    </message>
    <message>
        <source>%1 holds something that is not a number</source>
        <translation>%1 含有不是数值的内容</translation>
    </message>
    <message>
        <source>%1 holds something that is not text</source>
        <translation>%1 含有不是文本的内容</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>%1 is not a list</source>
        <translation>%1 不是列表</translation>
    </message>
    <message>
        <source>%1 holds something that is not an object</source>
        <translation>%1 含有不是对象的内容</translation>
    </message>
    <message>
        <source>%1 holds something that is not a whole number from 0 to %2</source>
        <translation>%1 含有不是 0 到 %2 之间整数的内容</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>%1 不能是%2</translation>
    </message>
    <message>
        <source>Edit the lanes</source>
        <translation>编辑赛道</translation>
    </message>
    <message>
        <source>Add a lane</source>
        <translation>添加赛道</translation>
    </message>
    <message>
        <source>Adds a copy of the last lane.</source>
        <translation>复制最后一条赛道。</translation>
    </message>
    <message>
        <source>Each lane is your experiment with these settings changed. An empty cell changes nothing.</source>
        <translation>每条赛道都是在你的实验上改动这些设置得到的。单元格留空表示不改。</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>开始竞赛</translation>
    </message>
    <message>
        <source>Races these lanes.</source>
        <translation>让这些赛道开始竞赛。</translation>
    </message>
    <message>
        <source>Vary another setting</source>
        <translation>再改变一项设置</translation>
    </message>
    <message>
        <source>Adds a column for it.</source>
        <translation>为它添加一列。</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>赛道 %1</translation>
    </message>
    <message>
        <source>%1 of lane %2</source>
        <translation>赛道 %2 的“%1”</translation>
    </message>
    <message>
        <source>The experiment has: %1</source>
        <translation>实验中的设置：%1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Takes this lane out of the race.</source>
        <translation>让这条赛道退出竞赛。</translation>
    </message>
    <message>
        <source>Remove lane %1</source>
        <translation>移除赛道 %1</translation>
    </message>
    <message>
        <source>Lane %1 cannot be trained. %2</source>
        <translation>赛道 %1 无法训练。%2</translation>
    </message>
    <message>
        <source>Opens this run as the experiment.</source>
        <translation>把这次训练作为实验打开。</translation>
    </message>
    <message>
        <source>Open rate %1</source>
        <translation>打开学习率为 %1 的训练</translation>
    </message>
    <message>
        <source>Open “%1”</source>
        <translation>打开“%1”</translation>
    </message>
    <message>
        <source>Boundaries of the race</source>
        <translation>竞赛中的各条边界</translation>
    </message>
    <message>
        <source>Each lane&apos;s boundary</source>
        <translation>各赛道的边界</translation>
    </message>
    <message>
        <source>Where each run stands.</source>
        <translation>每次训练目前的状况。</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Add the English word in brackets, for those who have chosen a language that they cannot read.</extracomment>
        <translation>语言 Language(&amp;G)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>The translations are model-translated.</source>
        <translation>各语言的译文由模型翻译。</translation>
    </message>
    <message>
        <source>This translation is model-translated, and awaits a native reader.</source>
        <translation>本译文由模型翻译，尚待母语读者审校。</translation>
    </message>
    <message>
        <source>Removes a neuron. With the last one, the layer goes.</source>
        <translation>减少一个神经元。减去最后一个时，整层都会删除。</translation>
    </message>
    <message>
        <source>Adds a neuron, and restarts the run.</source>
        <translation>增加一个神经元，并重新开始训练。</translation>
    </message>
    <message>
        <source>Fewer neurons in layer %1</source>
        <translation>减少第 %1 层的神经元</translation>
    </message>
    <message>
        <source>More neurons in layer %1</source>
        <translation>增加第 %1 层的神经元</translation>
    </message>
    <message>
        <source>Neurons in layer %1</source>
        <translation>第 %1 层的神经元数</translation>
    </message>
    <message>
        <source>How many neurons this layer has, up to %1. With 0, the layer goes.</source>
        <translation>这一层有多少个神经元，最多 %1 个。设为 0 则删除这一层。</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>讲稿</translation>
    </message>
    <message>
        <source>Each lecture has its own scenes. Ctrl+K adds to this one.</source>
        <translation>每份讲稿有各自的场景。按 Ctrl+K 可向这一份添加场景。</translation>
    </message>
    <message>
        <source>New lecture…</source>
        <translation>新建讲稿…</translation>
    </message>
    <message>
        <source>Begins an empty list of scenes.</source>
        <translation>新建一个空的场景列表。</translation>
    </message>
    <message>
        <source>A new lecture</source>
        <translation>新讲稿</translation>
    </message>
    <message>
        <source>Rename it…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Gives this lecture another name.</source>
        <translation>给这份讲稿换个名称。</translation>
    </message>
    <message>
        <source>Rename the lecture</source>
        <translation>重命名讲稿</translation>
    </message>
    <message>
        <source>Remove it…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Removes this lecture, with all its scenes.</source>
        <translation>删除这份讲稿及其全部场景。</translation>
    </message>
    <message>
        <source>Remove this lecture?</source>
        <translation>删除这份讲稿吗？</translation>
    </message>
    <message numerus="yes">
        <source>“%1” goes, with its %n scene.</source>
        <comment>“%1” goes, with its %n scenes.</comment>
        <translation>
            <numerusform>“%1”及其 %n 个场景都将被删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lecture %1</source>
        <translation>讲稿 %1</translation>
    </message>
    <message>
        <source>You can have up to %1 lectures.</source>
        <translation>最多可以有 %1 份讲稿。</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>%n more</comment>
        <translation>
            <numerusform>另有 %n 类</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>课件编辑器</translation>
    </message>
    <message>
        <source>Start a &amp;lesson from this…</source>
        <translation>以此新建课件(&amp;L)…</translation>
    </message>
    <message>
        <source>Writes your experiment as the first page of a lesson, and opens its text.</source>
        <translation>把你的实验写成课件的第一页，并打开课件文本。</translation>
    </message>
    <message>
        <source>Start &amp;from a copy of this lesson…</source>
        <translation>以本课的副本新建课件(&amp;F)…</translation>
    </message>
    <message>
        <source>Writes this lesson of the course as a file of your own, and opens its text.</source>
        <translation>把课程中的这一课另存为你自己的文件，并打开其文本。</translation>
    </message>
    <message>
        <source>E&amp;dit the lesson</source>
        <translation>编辑课件(&amp;D)</translation>
    </message>
    <message>
        <source>Opens the text of your lesson beside its pages.</source>
        <translation>在页面旁打开你的课件文本。</translation>
    </message>
    <message>
        <source>Add this to the lesson as a pa&amp;ge</source>
        <translation>作为一页加入课件(&amp;G)</translation>
    </message>
    <message>
        <source>Adds a page with what is on screen to the lesson that you are writing.</source>
        <translation>把屏幕上的内容作为新的一页，加入正在编写的课件。</translation>
    </message>
    <message>
        <source>Ma&amp;ke this the page&apos;s setup</source>
        <translation>用作本页的配置(&amp;K)</translation>
    </message>
    <message>
        <source>Writes what is on screen as the setup of the page that you are writing.</source>
        <translation>把屏幕上的内容写成正在编写的这一页的配置。</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存课件</translation>
    </message>
    <message>
        <source>Writes the text to its file.</source>
        <translation>把文本写入课件文件。</translation>
    </message>
    <message>
        <source>Save the lesson as…</source>
        <translation>课件另存为…</translation>
    </message>
    <message>
        <source>Go on with your lesson?</source>
        <translation>继续编写课件吗？</translation>
    </message>
    <message>
        <source>“%1” has text that was not saved. It has been kept, and waits under Your lessons.</source>
        <translation>“%1”有未保存的文本。文本已保留，可在“你的课件”下找到。</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Leaves the text waiting.</source>
        <translation>先把文本留着。</translation>
    </message>
    <message>
        <source>Edit it</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Opens the lesson with that text.</source>
        <translation>打开课件并载入这些文本。</translation>
    </message>
    <message>
        <source>This page has a fault</source>
        <translation>本页有错误</translation>
    </message>
    <message>
        <source>Mend it, and then record its solution.</source>
        <translation>请先改正，再录制解法。</translation>
    </message>
    <message>
        <source>This page has no controls</source>
        <translation>本页没有控件</translation>
    </message>
    <message>
        <source>A solution can use only what the student can. Tick some under Add › Controls. Questions need no solution.</source>
        <translation>解法只能使用学生能用的控件。请在“添加 › 控件”中勾选几个。问答题不需要解法。</translation>
    </message>
    <message>
        <source>Another window or program has changed this file.</source>
        <translation>另一个窗口或程序修改了此文件。</translation>
    </message>
    <message>
        <source>Reload…</source>
        <translation>重新加载…</translation>
    </message>
    <message>
        <source>Takes the file&apos;s text in place of this.</source>
        <translation>用文件中的文本替换这里的文本。</translation>
    </message>
    <message>
        <source>Ends the editing, and goes to the list of lessons.</source>
        <translation>结束编辑，回到课程列表。</translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation>关闭编辑器</translation>
    </message>
    <message>
        <source>Folds the text away, to try the page at its full size.</source>
        <translation>收起文本，以完整尺寸试用页面。</translation>
    </message>
    <message>
        <source>Fold the text away</source>
        <translation>收起文本</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ 添加</translation>
    </message>
    <message>
        <source>Adds a page, a goal, a hint, a view or a control.</source>
        <translation>添加页面、任务、提示、视图或控件。</translation>
    </message>
    <message>
        <source>Set up on screen</source>
        <translation>在屏幕上配置</translation>
    </message>
    <message>
        <source>Frees every control, and then writes what is on screen as this page&apos;s setup.</source>
        <translation>开放所有控件，然后把屏幕上的内容写成本页的配置。</translation>
    </message>
    <message>
        <source>Record a solution</source>
        <translation>录制解法</translation>
    </message>
    <message>
        <source>Lets you solve the page, and writes what you do as its solution.</source>
        <translation>由你完成本页，并把你的操作写成解法。</translation>
    </message>
    <message>
        <source>Shows the lesson&apos;s text again.</source>
        <translation>重新显示课件文本。</translation>
    </message>
    <message>
        <source>Show the text</source>
        <translation>显示文本</translation>
    </message>
    <message>
        <source>The page has other numbers</source>
        <translation>页面中的数值有所不同</translation>
    </message>
    <message>
        <source>Start a lesson</source>
        <translation>新建课件</translation>
    </message>
    <message>
        <source>Copy this lesson</source>
        <translation>复制本课</translation>
    </message>
    <message>
        <source>Writing the setup</source>
        <translation>正在写入配置</translation>
    </message>
    <message>
        <source>Cannot write the setup</source>
        <translation>无法写入配置</translation>
    </message>
    <message>
        <source>No short lines give these very numbers, so the page holds the whole experiment.</source>
        <translation>简短的几行配置无法精确重现这些数值，所以页面中保存了整个实验。</translation>
    </message>
    <message>
        <source>Keep what you have set up?</source>
        <translation>保留刚才的配置吗？</translation>
    </message>
    <message>
        <source>Keep what you have recorded?</source>
        <translation>保留刚才录制的内容吗？</translation>
    </message>
    <message>
        <source>It would take the place of the page&apos;s setup in “%1”.</source>
        <translation>它将替换“%1”中本页的配置。</translation>
    </message>
    <message>
        <source>It would take the place of the page&apos;s solution in “%1”.</source>
        <translation>它将替换“%1”中本页的解法。</translation>
    </message>
    <message>
        <source>Don&apos;t keep it</source>
        <translation>不保留</translation>
    </message>
    <message>
        <source>Leaves the text as it was.</source>
        <translation>文本保持原样。</translation>
    </message>
    <message>
        <source>Writes it into the page&apos;s text. Undo takes it out again.</source>
        <translation>写入本页的文本，之后可以撤销。</translation>
    </message>
    <message>
        <source>The page&apos;s text</source>
        <translation>本页正文</translation>
    </message>
    <message>
        <source>Up and Down scroll it.</source>
        <translation>用上、下方向键滚动。</translation>
    </message>
    <message>
        <source>Make your prediction first.</source>
        <translation>请先做出预测。</translation>
    </message>
    <message>
        <source>That stays as it is on this page.</source>
        <translation>在本页中，这一项不能改动。</translation>
    </message>
    <message>
        <source>‹ All lessons</source>
        <translation>‹ 全部课程</translation>
    </message>
    <message>
        <source>Goes back to the list.</source>
        <translation>返回列表。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>提交…</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Gives one more hint.</source>
        <translation>再给一条提示。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看解法</translation>
    </message>
    <message>
        <source>Plays a solution. The page then does not count as solved.</source>
        <translation>演示一种解法。这样本页不算已完成。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Sets the page up afresh.</source>
        <translation>把本页恢复到初始状态。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Asks again, with fresh numbers.</source>
        <translation>换一组数值再问一遍。</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>page %1 of %2</source>
        <translation>第 %1/%2 页</translation>
    </message>
    <message>
        <source>Lesson %1, %2</source>
        <translation>第 %1 课，%2</translation>
    </message>
    <message>
        <source>This page has been changed since you answered it, so answer what is open again. Your earlier work is still there in the copy that you did it in.</source>
        <translation>你作答之后，本页有了改动，请重新回答未完成的部分。之前的作答仍保留在你当时使用的那份文件中。</translation>
    </message>
    <message>
        <source>Open as an experiment</source>
        <translation>作为实验打开</translation>
    </message>
    <message>
        <source>Hand this lesson in…</source>
        <translation>提交本课…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>This page is answered. It is marked after you hand in.</source>
        <translation>本页已作答，提交后才会批改。</translation>
    </message>
    <message>
        <source>First try: %1 of %2.</source>
        <translation>首次作答：%2 题中答对 %1 题。</translation>
    </message>
    <message>
        <source>✓ You have solved this page. It is set up afresh.</source>
        <translation>✓ 你已完成过本页。页面已恢复到初始状态。</translation>
    </message>
    <message>
        <source>%1 of %2 right.</source>
        <translation>%2 题中答对 %1 题。</translation>
    </message>
    <message>
        <source>You had help, so this try does not count.</source>
        <translation>你借助了帮助，所以这次不算数。</translation>
    </message>
    <message>
        <source>That is one way. Press Reset, and solve it yourself.</source>
        <translation>这是一种解法。请按“重置”，再自己做一遍。</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>已通过。</translation>
    </message>
    <message>
        <source>It takes %1. Read why, and try again with fresh numbers.</source>
        <translation>答对 %1 题才能通过。请看看错因，再换一组数值重试。</translation>
    </message>
    <message>
        <source>This page will be shown once its fault is mended.</source>
        <translation>错误改正之后才会显示本页。</translation>
    </message>
    <message>
        <source>Unsaved text is not being kept</source>
        <translation>未保存的文本无法自动备份</translation>
    </message>
    <message>
        <source>A lesson of up to %1 MB can be edited here. Edit this one in a text editor, and press Reload to try it.</source>
        <translation>这里只能编辑不超过 %1 MB 的课件。请用文本编辑器编辑此课件，再按“重新加载”试用。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the lesson again as plain text in UTF-8.</source>
        <translation>这不是 UTF-8 文本。请把课件重新保存为 UTF-8 编码的纯文本。</translation>
    </message>
    <message>
        <source>Cannot edit %1</source>
        <translation>无法编辑 %1</translation>
    </message>
    <message>
        <source>This is the students&apos; copy of an assignment. Edit the lecturer&apos;s copy.</source>
        <translation>这是作业的学生版。请编辑教师版。</translation>
    </message>
    <message>
        <source>The text that was not saved is back.</source>
        <translation>未保存的文本已恢复。</translation>
    </message>
    <message>
        <source>Students cannot open it until the fault on line %1 is mended.</source>
        <translation>第 %1 行的错误改正之前，学生无法打开它。</translation>
    </message>
    <message>
        <source>Save your lesson?</source>
        <translation>保存课件吗？</translation>
    </message>
    <message>
        <source>Saves the lesson, and then goes on.</source>
        <translation>保存课件，然后继续。</translation>
    </message>
    <message>
        <source>The lesson&apos;s file was read again.</source>
        <translation>已重新读取课件文件。</translation>
    </message>
    <message>
        <source>Go back to the file&apos;s text?</source>
        <translation>恢复为文件中的文本吗？</translation>
    </message>
    <message>
        <source>The text here has changes that are in no file. Undo brings them back, for as long as the lesson is being edited.</source>
        <translation>这里的文本有尚未存入文件的修改。只要还在编辑此课件，就可以用“撤销”找回它们。</translation>
    </message>
    <message>
        <source>Take the file&apos;s</source>
        <translation>用文件中的</translation>
    </message>
    <message>
        <source>Replaces the text here.</source>
        <translation>替换这里的文本。</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>%1 of %2 answered</source>
        <translation>已答 %1 / %2</translation>
    </message>
    <message>
        <source>First try: %1 of %2</source>
        <translation>首次作答：%1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n page</source>
        <comment>%n pages</comment>
        <translation>
            <numerusform>%n 页</numerusform>
        </translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>已完成 %1/%2</translation>
    </message>
    <message>
        <source>Copy a link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>With the address of your Neuron Lab web page, the link opens in a browser. Without one, it can still be pasted into Neuron Lab.</source>
        <translation>填上你的 Neuron Lab 网页地址，链接就能在浏览器中打开。不填也可以，链接仍能粘贴到 Neuron Lab 中。</translation>
    </message>
    <message>
        <source>Address of the web page</source>
        <translation>网页地址</translation>
    </message>
    <message>
        <source>The manual tells how to host the page.</source>
        <translation>手册中介绍了如何部署该网页。</translation>
    </message>
    <message>
        <source>Puts the link on the clipboard.</source>
        <translation>把链接放入剪贴板。</translation>
    </message>
    <message>
        <source>Some numbers have changed</source>
        <translation>部分数值已改变</translation>
    </message>
    <message>
        <source>Copied a link to this page of the lesson.</source>
        <translation>已复制指向课件本页的链接。</translation>
    </message>
    <message>
        <source>Copied a link. It holds this experiment, with the rows and columns in use.</source>
        <translation>已复制链接。其中包含此实验，以及正在使用的样本和列。</translation>
    </message>
    <message>
        <source>Making the link</source>
        <translation>正在生成链接</translation>
    </message>
    <message>
        <source>Cannot make a link</source>
        <translation>无法生成链接</translation>
    </message>
    <message>
        <source>Once the goals are met, the student reads:</source>
        <translation>完成任务后，学生会读到：</translation>
    </message>
    <message>
        <source>There is not enough memory to check this lesson.</source>
        <translation>内存不足，无法检查此课件。</translation>
    </message>
    <message>
        <source>That cannot be done</source>
        <translation>无法执行此操作</translation>
    </message>
    <message>
        <source>Kept as scene %1.</source>
        <translation>已存为场景 %1。</translation>
    </message>
    <message>
        <source>Kept as scene %1 of “%2”.</source>
        <translation>已存为“%2”的场景 %1。</translation>
    </message>
    <message>
        <source>New here? Start the course</source>
        <translation>第一次来？从课程学起</translation>
    </message>
    <message>
        <source>Go on with the course</source>
        <translation>继续学习课程</translation>
    </message>
    <message>
        <source>Mark a folder</source>
        <translation>批改文件夹</translation>
    </message>
    <message>
        <source>Your copy, with the key</source>
        <translation>含答案的教师版</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>答卷</translation>
    </message>
    <message>
        <source>None are chosen.</source>
        <translation>尚未选择。</translation>
    </message>
    <message>
        <source>Each result is worked out again from your copy. No file in the folder is changed.</source>
        <translation>每项结果都按你的教师版重新计算。文件夹中的文件不会被改动。</translation>
    </message>
    <message>
        <source>What was set</source>
        <translation>布置的内容</translation>
    </message>
    <message>
        <source>A file of yours, or a lesson of the course.</source>
        <translation>你自己的文件，或课程中的某一课。</translation>
    </message>
    <message>
        <source>An assignment or a lesson of yours</source>
        <translation>自己的作业或课件</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>第 %1 课：%2</translation>
    </message>
    <message>
        <source>Choose your copy…</source>
        <translation>选择教师版…</translation>
    </message>
    <message>
        <source>The copy that you kept for marking.</source>
        <translation>你留作批改用的那一份。</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Folders within it are searched too.</source>
        <translation>其中的子文件夹也会一并搜索。</translation>
    </message>
    <message>
        <source>Choose the folder of hand-ins</source>
        <translation>选择答卷所在的文件夹</translation>
    </message>
    <message>
        <source>Zip file…</source>
        <translation>Zip 文件…</translation>
    </message>
    <message>
        <source>All the hand-ins, as your course&apos;s system downloads them.</source>
        <translation>从教学平台打包下载的全部答卷。</translation>
    </message>
    <message>
        <source>Zip archive (*.zip)</source>
        <translation>Zip 压缩包 (*.zip)</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>批改</translation>
    </message>
    <message>
        <source>Marks the hand-ins, and shows how the class did.</source>
        <translation>批改答卷，并显示全班的情况。</translation>
    </message>
    <message>
        <source>What is to be marked?</source>
        <translation>要批改什么？</translation>
    </message>
    <message>
        <source>Choose your copy of the assignment, and the hand-ins.</source>
        <translation>请选择作业的教师版和答卷。</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>正在批改</translation>
    </message>
    <message>
        <source>Cannot mark the hand-ins</source>
        <translation>无法批改答卷</translation>
    </message>
    <message>
        <source>a page&apos;s text can have up to %1 bytes</source>
        <translation>一页的正文最多可以有 %1 字节</translation>
    </message>
    <message>
        <source>this list or quotation is nested too deep. A line&apos;s marks, with their indent, can take up to %1 columns</source>
        <translation>此列表或引用嵌套太深。一行开头的标记连同缩进最多可以占 %1 列</translation>
    </message>
    <message>
        <source>a page&apos;s text can have up to %1 lines, list items and table cells together</source>
        <translation>一页正文中的行、列表项和表格单元格合计最多 %1 个</translation>
    </message>
    <message>
        <source>This was tried: %1. It can be undone.</source>
        <translation>已经试过：%1。可以撤销。</translation>
    </message>
    <message>
        <source>This may help, but trying it would have taken too long. It can be undone.</source>
        <translation>这可能有帮助，但试起来太耗时，所以没有试。可以撤销。</translation>
    </message>
    <message>
        <source>Makes this change. It can be undone.</source>
        <translation>进行此改动。可以撤销。</translation>
    </message>
    <message>
        <source>Lessons that check your work, from one nerve cell to a network that reads your handwriting.</source>
        <translation>能检查你作答的课程：从一个神经细胞，到能认出你手写数字的网络。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Output activation</source>
        <translation>输出激活函数</translation>
    </message>
    <message>
        <source>Gives the model this as one more input.</source>
        <translation>把它作为一个额外的输入交给模型。</translation>
    </message>
    <message>
        <source>Change the derived inputs</source>
        <translation>修改派生输入</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>None: wire it by hand</source>
        <translation>无：手工设置权重</translation>
    </message>
    <message>
        <source>By backpropagation</source>
        <translation>反向传播</translation>
    </message>
    <message>
        <source>Each step uses</source>
        <translation>每步使用</translation>
    </message>
    <message>
        <source>How many rows are looked at before the weights change.</source>
        <translation>看过多少个样本之后才改变权重。</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>一个样本</translation>
    </message>
    <message>
        <source>A batch of rows</source>
        <translation>一批样本</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>全部样本</translation>
    </message>
    <message>
        <source>Rows in a batch</source>
        <translation>每批样本数</translation>
    </message>
    <message>
        <source>The last batch of an epoch takes what is left.</source>
        <translation>一轮中的最后一批取剩下的所有样本。</translation>
    </message>
    <message>
        <source>New random start</source>
        <translation>新的随机起点</translation>
    </message>
    <message>
        <source>Start from zero</source>
        <translation>从零开始</translation>
    </message>
    <message>
        <source>Restarts with the weights at 0, as many textbooks do.</source>
        <translation>像许多教材那样，从全零权重重新开始。</translation>
    </message>
    <message>
        <source>Optimiser, penalties</source>
        <translation>优化器与惩罚项</translation>
    </message>
    <message>
        <source>Momentum and other ways to speed the descent, schedules for the rate, and ways to keep it from memorising.</source>
        <translation>动量等加快下降的方法、学习率调度，以及防止过拟合的方法。</translation>
    </message>
    <message>
        <source>Textbook conventions</source>
        <translation>教材约定</translation>
    </message>
    <message>
        <source>Books differ. Match yours here.</source>
        <translation>各教材的约定不同，可在这里与你的教材保持一致。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Scaling, held-out rows, limits and seeds.</source>
        <translation>缩放、留出样本、上限和种子。</translation>
    </message>
    <message>
        <source>Training.</source>
        <translation>正在训练。</translation>
    </message>
    <message>
        <source>Each wrong row moves the boundary, to get onto the right side of it.</source>
        <translation>每个错分样本都拉动边界，好让自己落到正确的一侧。</translation>
    </message>
    <message>
        <source>The pocket keeps the weights that got the most rows right.</source>
        <translation>口袋里存着答对样本最多的那组权重。</translation>
    </message>
    <message>
        <source>On a mistake, the right class gains the row and the winner loses it.</source>
        <translation>出错时，正确类别的权重加上该样本，胜出类别的权重减去该样本。</translation>
    </message>
    <message>
        <source>Each row is added to the weights, times its target.</source>
        <translation>每个样本乘以它的目标值，再加到权重上。</translation>
    </message>
    <message>
        <source>Each step aims downhill on the loss.</source>
        <translation>每一步都朝损失的下坡方向走。</translation>
    </message>
    <message>
        <source>Draw your data.</source>
        <translation>画出你的数据。</translation>
    </message>
    <message>
        <source>Click the plot to add a point, or drag to spray. The list above the plot picks the class, or moves and erases. Play works meanwhile.</source>
        <translation>在图中单击可添加一个点，拖动可喷出一片点。图上方的列表用来选择类别，或改为移动、擦除。画的同时也可以播放。</translation>
    </message>
    <message>
        <source>About these data.</source>
        <translation>关于这些数据。</translation>
    </message>
    <message>
        <source>Every row is right.</source>
        <translation>所有样本都答对了。</translation>
    </message>
    <message>
        <source>These weights already solve it. Click a row to follow it through the neuron, or take a new random start to watch it learn.</source>
        <translation>这组权重已经解决了问题。单击一个样本，看它如何通过神经元；或者换一个新的随机起点，看它如何学习。</translation>
    </message>
    <message>
        <source>Ready.</source>
        <translation>准备就绪。</translation>
    </message>
    <message>
        <source>Change a weight, or press Play to fit the target.</source>
        <translation>修改一个权重，或按“播放”来拟合目标值。</translation>
    </message>
    <message numerus="yes">
        <source>%n row is wrong.</source>
        <comment>%n rows are wrong.</comment>
        <translation>
            <numerusform>有 %n 个样本答错。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag the line to put that right, or press Step and watch the neuron learn.</source>
        <translation>拖动直线来纠正，或按“单步”看神经元如何学习。</translation>
    </message>
    <message>
        <source>Press Play and watch it learn, or Phase to follow one step.</source>
        <translation>按“播放”看它如何学习，或按“阶段”细看一步。</translation>
    </message>
    <message>
        <source>The model is the limit.</source>
        <translation>受限于模型本身。</translation>
    </message>
    <message>
        <source>No %1 separates these classes, so no rate gets every row right. That takes a hidden layer.</source>
        <translation>没有任何%1能分开这些类别，所以无论学习率多大，都无法答对所有样本。这需要隐藏层。</translation>
    </message>
    <message>
        <source>Side by side.</source>
        <translation>并排对比。</translation>
    </message>
    <message>
        <source>Every lane has the same start, and differs only as its name says.</source>
        <translation>各赛道起点相同，差别仅如其名称所示。</translation>
    </message>
    <message>
        <source>Each lane draws the start that suits it, and differs only as its name says.</source>
        <translation>各赛道抽取适合自己的起点，差别仅如其名称所示。</translation>
    </message>
    <message>
        <source>Restart and Play to watch.</source>
        <translation>按“重新开始”再按“播放”即可观看。</translation>
    </message>
    <message>
        <source>What theory says.</source>
        <translation>理论怎么说。</translation>
    </message>
    <message>
        <source>A fair race.</source>
        <translation>一场公平的竞赛。</translation>
    </message>
    <message>
        <source>Every rate has the same start and the same order of rows. Restart and Play to watch it, or click a small picture to open that run.</source>
        <translation>各学习率的起点和样本顺序都相同。按“重新开始”再按“播放”即可观看，也可以单击小图打开那次训练。</translation>
    </message>
    <message>
        <source>Trying row %1.</source>
        <translation>正在试算样本 %1。</translation>
    </message>
    <message>
        <source>Trying your own inputs.</source>
        <translation>正在试算你自己的输入。</translation>
    </message>
    <message>
        <source>Nothing is learned from this.</source>
        <translation>模型不会从中学习。</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>What will come out?</source>
        <translation>输出会是什么？</translation>
    </message>
    <message>
        <source>1. Pick the rows.</source>
        <translation>1. 取一批样本。</translation>
    </message>
    <message>
        <source>The diagram follows the first of them, row %1.</source>
        <translation>示意图显示其中的第一个，即样本 %1。</translation>
    </message>
    <message>
        <source>1. Pick a row.</source>
        <translation>1. 取一个样本。</translation>
    </message>
    <message>
        <source>Row %1 goes in. What will come out?</source>
        <translation>送入样本 %1。输出会是什么？</translation>
    </message>
    <message>
        <source>2. Forward.</source>
        <translation>2. 前向。</translation>
    </message>
    <message>
        <source>Layer %1 of %2: each neuron sums its inputs, and hands its output on.</source>
        <translation>第 %1 层（共 %2 层）：每个神经元对输入加权求和，再把输出往下传。</translation>
    </message>
    <message>
        <source>2. Sum.</source>
        <translation>2. 求和。</translation>
    </message>
    <message>
        <source>Each input is multiplied by its weight, and the products are added up.</source>
        <translation>每个输入乘以各自的权重，再把乘积相加。</translation>
    </message>
    <message>
        <source>3. Compare.</source>
        <translation>3. 比较。</translation>
    </message>
    <message>
        <source>3. Loss.</source>
        <translation>3. 损失。</translation>
    </message>
    <message>
        <source>4. Backward.</source>
        <translation>4. 反向。</translation>
    </message>
    <message>
        <source>It starts at the outputs: each one&apos;s %1 says how its sum bears on the loss.</source>
        <translation>从输出开始：每个输出的 %1 表示它的加权和对损失有多大影响。</translation>
    </message>
    <message>
        <source>A layer back: each neuron&apos;s %1 is what comes back along its wires, times its slope.</source>
        <translation>往回一层：每个神经元的 %1 等于沿连线传回来的量乘以它自己的斜率。</translation>
    </message>
    <message>
        <source>5. Update.</source>
        <translation>5. 更新。</translation>
    </message>
    <message>
        <source>4. Update.</source>
        <translation>4. 更新。</translation>
    </message>
    <message numerus="yes">
        <source>Next: %n row at once.</source>
        <comment>Next: %n rows at once.</comment>
        <translation>
            <numerusform>下一步：同时用 %n 个样本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next: row %1.</source>
        <translation>下一步：样本 %1。</translation>
    </message>
    <message>
        <source>How does %1 change the loss?</source>
        <translation>%1 如何改变损失？</translation>
    </message>
    <message>
        <source>Its effect travels along the coloured paths. Each phase brings one factor.</source>
        <translation>它的影响沿着彩色的路径传递。每个阶段给出一个因子。</translation>
    </message>
    <message>
        <source>Step against the slope.</source>
        <translation>逆着斜率走一步。</translation>
    </message>
    <message>
        <source>Every other weight takes its own step at the same time.</source>
        <translation>其他每个权重也同时各走一步。</translation>
    </message>
    <message>
        <source>Multiply the slopes along the way.</source>
        <translation>把沿途的斜率相乘。</translation>
    </message>
    <message>
        <source>The result is negative, so a slightly larger %1 lowers the loss.</source>
        <translation>结果为负，所以 %1 稍大一点，损失就会降低。</translation>
    </message>
    <message>
        <source>The result is positive, so a slightly smaller %1 lowers the loss.</source>
        <translation>结果为正，所以 %1 稍小一点，损失就会降低。</translation>
    </message>
    <message>
        <source>The result is 0, so the loss is level here as %1 moves.</source>
        <translation>结果为 0，所以在这里改变 %1，损失曲线是平的。</translation>
    </message>
    <message>
        <source>From %1 to the loss.</source>
        <translation>从 %1 到损失。</translation>
    </message>
    <message>
        <source>How much the loss moves when this neuron does, by every path.</source>
        <translation>这个神经元的输出变化时，经由所有路径，损失变化多少。</translation>
    </message>
    <message>
        <source>Through %1.</source>
        <translation>经过 %1。</translation>
    </message>
    <message>
        <source>How much its output moves when its sum does: the activation&apos;s slope.</source>
        <translation>它的加权和变化时，输出变化多少，也就是激活函数的斜率。</translation>
    </message>
    <message>
        <source>Into %1.</source>
        <translation>进入 %1。</translation>
    </message>
    <message>
        <source>How much what goes into its activation moves when %1 does.</source>
        <translation>%1 变化时，送入激活函数的量变化多少。</translation>
    </message>
    <message>
        <source>Over all its outputs, the loss is %1.</source>
        <translation>所有输出合计，损失为 %1。</translation>
    </message>
    <message>
        <source>In standard units, it answers %1, and the target is %2.</source>
        <translation>按标准化后的单位，它的答案是 %1，目标值是 %2。</translation>
    </message>
    <message>
        <source>It answers %1, and the target is %2.</source>
        <translation>它的答案是 %1，目标值是 %2。</translation>
    </message>
    <message>
        <source>It answers %1, but the class is %2.</source>
        <translation>它的答案是“%1”，但真实类别是“%2”。</translation>
    </message>
    <message>
        <source>It answers %1, which is right.</source>
        <translation>它的答案是“%1”，答对了。</translation>
    </message>
    <message>
        <source>It is undecided, which counts as a mistake.</source>
        <translation>结果未定，算作出错。</translation>
    </message>
    <message>
        <source>It is a tie, which counts as a mistake.</source>
        <translation>恰好持平，算作出错。</translation>
    </message>
    <message>
        <source>The neuron fires, but it should rest.</source>
        <translation>神经元激发了，但它应该静息。</translation>
    </message>
    <message>
        <source>The neuron rests, but it should fire.</source>
        <translation>神经元静息，但它应该激发。</translation>
    </message>
    <message>
        <source>The output fires, but it should rest.</source>
        <translation>输出神经元激发了，但它应该静息。</translation>
    </message>
    <message>
        <source>The output rests, but it should fire.</source>
        <translation>输出神经元静息，但它应该激发。</translation>
    </message>
    <message>
        <source>The neuron fires, as it should.</source>
        <translation>神经元激发了，正该如此。</translation>
    </message>
    <message>
        <source>The neuron rests, as it should.</source>
        <translation>神经元静息，正该如此。</translation>
    </message>
    <message>
        <source>The output fires, as it should.</source>
        <translation>输出神经元激发了，正该如此。</translation>
    </message>
    <message>
        <source>The output rests, as it should.</source>
        <translation>输出神经元静息，正该如此。</translation>
    </message>
    <message>
        <source>At a rate of 0, nothing changes.</source>
        <translation>学习率为 0，什么都不会变。</translation>
    </message>
    <message>
        <source>Nothing changes.</source>
        <translation>什么都不变。</translation>
    </message>
    <message>
        <source>Each weight moves in proportion to its neuron&apos;s %1 times its input.</source>
        <translation>每个权重的改变量，正比于所属神经元的 %1 与该权重的输入之积。</translation>
    </message>
    <message>
        <source>Every row asks for its own change, and the step makes them together.</source>
        <translation>每个样本各自提出一个改变量，这一步把它们一起完成。</translation>
    </message>
    <message>
        <source>The weights move as the arithmetic shows.</source>
        <translation>权重按运算过程所示改变。</translation>
    </message>
    <message>
        <source>The update moves this row towards firing.</source>
        <translation>这次更新使该样本更接近激发。</translation>
    </message>
    <message>
        <source>The update moves this row towards resting.</source>
        <translation>这次更新使该样本更接近静息。</translation>
    </message>
    <message>
        <source>The update moves this row&apos;s output up.</source>
        <translation>这次更新使该样本的输出升高。</translation>
    </message>
    <message>
        <source>The update moves this row&apos;s output down.</source>
        <translation>这次更新使该样本的输出降低。</translation>
    </message>
    <message>
        <source>Every row is right, with no training.</source>
        <translation>未经训练，所有样本就都答对了。</translation>
    </message>
    <message>
        <source>Trying remedies…</source>
        <translation>正在尝试补救措施…</translation>
    </message>
    <message>
        <source>target %1</source>
        <translation>目标值 %1</translation>
    </message>
    <message>
        <source>(scaled)</source>
        <translation>（已缩放）</translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation>损失 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pixel</source>
        <comment>%n pixels</comment>
        <translation>
            <numerusform>%n 个像素</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1，共 %2 个</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>All the neurons and their wires.</source>
        <translation>所有神经元及其连线。</translation>
    </message>
    <message>
        <source>Build it for me</source>
        <translation>帮我搭建</translation>
    </message>
    <message>
        <source>Wires step neurons that get this truth table right, with no training.</source>
        <translation>用阶跃神经元搭出符合此真值表的网络，无须训练。</translation>
    </message>
    <message>
        <source>Build a network</source>
        <translation>搭建网络</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>添加一层</translation>
    </message>
    <message>
        <source>Adds a hidden layer before the output, and restarts the run.</source>
        <translation>在输出层之前添加一个隐藏层，并重新开始训练。</translation>
    </message>
    <message>
        <source>Remove layer</source>
        <translation>删除一层</translation>
    </message>
    <message>
        <source>Removes the last hidden layer.</source>
        <translation>删除最后一个隐藏层。</translation>
    </message>
    <message>
        <source>Change the layers</source>
        <translation>修改各层</translation>
    </message>
    <message>
        <source>%1. Click to type; drag or scroll to nudge.</source>
        <translation>%1。单击可输入；拖动或滚动可微调。</translation>
    </message>
    <message>
        <source>Click a neuron to open it.</source>
        <translation>单击神经元可打开它。</translation>
    </message>
    <message>
        <source>A square shows a neuron&apos;s weights; click to open it.</source>
        <translation>方块显示神经元的权重；单击可打开。</translation>
    </message>
    <message>
        <source>A square maps a neuron&apos;s output over the plot; click to open it.</source>
        <translation>方块显示神经元在图中各处的输出；单击可打开。</translation>
    </message>
    <message>
        <source>Scroll or drag a layer for the rest.</source>
        <translation>滚动或拖动某一层可查看其余部分。</translation>
    </message>
    <message>
        <source>Click a weight to follow it to the loss.</source>
        <translation>单击一个权重，可从它追踪到损失。</translation>
    </message>
    <message>
        <source>Click or drag a wire to change it.</source>
        <translation>单击或拖动连线可修改它。</translation>
    </message>
    <message>
        <source>raw %1</source>
        <translation>原值 %1</translation>
    </message>
    <message>
        <source>%1, raw %2</source>
        <translation>%1，原值 %2</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Neuron</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>Joins its inputs by</source>
        <translation>输入的合并方式</translation>
    </message>
    <message>
        <source>How the weighted inputs become one number.</source>
        <translation>加权后的各个输入如何合成一个数。</translation>
    </message>
    <message>
        <source>What turns that number into the output.</source>
        <translation>把这个数变成输出的函数。</translation>
    </message>
    <message>
        <source>Inputs shown</source>
        <translation>显示的输入</translation>
    </message>
    <message>
        <source>Scroll to reach the other inputs.</source>
        <translation>滚动可查看其他输入。</translation>
    </message>
    <message>
        <source>Change how inputs join</source>
        <translation>修改输入的合并方式</translation>
    </message>
    <message>
        <source>Change activation</source>
        <translation>修改激活函数</translation>
    </message>
    <message>
        <source>One neuron, with all its numbers.</source>
        <translation>单个神经元及其所有数值。</translation>
    </message>
    <message>
        <source>Neuron shown</source>
        <translation>显示的神经元</translation>
    </message>
    <message>
        <source>Which of the network&apos;s neurons this is.</source>
        <translation>这是网络中的哪个神经元。</translation>
    </message>
    <message>
        <source>Add a hidden layer</source>
        <translation>添加隐藏层</translation>
    </message>
    <message>
        <source>Puts a layer of neurons before this one, which makes a network.</source>
        <translation>在这个神经元之前加一层神经元，构成网络。</translation>
    </message>
    <message>
        <source>How much %1 counts. Click to type; drag or scroll to nudge.</source>
        <translation>%1 的分量有多重。单击可输入；拖动或滚动可微调。</translation>
    </message>
    <message>
        <source>Change %1 to see how the neuron answers. The data stay as they are.</source>
        <translation>修改 %1，看神经元如何回答。数据保持不变。</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Added to the sum. The larger it is, the sooner the neuron fires.</source>
        <translation>加在加权和上。它越大，神经元越容易激发。</translation>
    </message>
    <message>
        <source>What the sum must reach for the neuron to fire.</source>
        <translation>要让神经元激发，加权和必须达到的值。</translation>
    </message>
    <message>
        <source>Click a number to type it, or drag a wire up and down.</source>
        <translation>单击数字即可输入，也可以上下拖动连线。</translation>
    </message>
    <message>
        <source>Inputs %1 to %2 of %3.</source>
        <translation>第 %1 到 %2 个输入，共 %3 个。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Your notes on this scene. The wheel scrolls them.</source>
        <translation>你为此场景写的备注。可用滚轮滚动。</translation>
    </message>
    <message>
        <source>There are no notes on this.</source>
        <translation>这里没有备注。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一个：%1</translation>
    </message>
    <message>
        <source>This is the last scene.</source>
        <translation>这是最后一个场景。</translation>
    </message>
    <message>
        <source>That point could mark decimals or thousands. Use a comma, or none.</source>
        <translation>这个点可能是小数点，也可能是千位分隔符。请改用逗号，或者去掉它。</translation>
    </message>
    <message>
        <source>That comma could mark decimals or thousands. Use a point, or none.</source>
        <translation>这个逗号可能是小数点，也可能是千位分隔符。请改用小数点，或者去掉它。</translation>
    </message>
    <message>
        <source>Type a number, such as 0.5 or −2.</source>
        <translation>请输入一个数，例如 0.5 或 −2。</translation>
    </message>
    <message>
        <source>Type a whole number.</source>
        <translation>请输入一个整数。</translation>
    </message>
    <message>
        <source>The least is %1.</source>
        <translation>最小为 %1。</translation>
    </message>
    <message>
        <source>The most is %1.</source>
        <translation>最大为 %1。</translation>
    </message>
    <message>
        <source>Opening the link</source>
        <translation>正在打开链接</translation>
    </message>
    <message>
        <source>Cannot open the link</source>
        <translation>无法打开链接</translation>
    </message>
    <message>
        <source>Only a link can be pasted here. Cells go on the Experiment tab.</source>
        <translation>这里只能粘贴链接。单元格请粘贴到“实验”选项卡。</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Open data, an experiment or a lesson</source>
        <translation>打开数据、实验或课件</translation>
    </message>
    <message>
        <source>Data, experiments and lessons (*.csv *.xlsx *.tsv *.tab *.txt *.data *.dat *.arff *%1 *%2)</source>
        <translation>数据、实验和课件 (*.csv *.xlsx *.tsv *.tab *.txt *.data *.dat *.arff *%1 *%2)</translation>
    </message>
    <message>
        <source>Type the weights</source>
        <translation>输入权重</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Wipes the pad. So does the right mouse button.</source>
        <translation>擦净手写板。也可以按鼠标右键。</translation>
    </message>
    <message>
        <source>Draw a digit, and see the outputs respond.</source>
        <translation>写一个数字，看各个输出如何反应。</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>手写板</translation>
    </message>
    <message>
        <source>Shift+arrows draw; Enter joins; 0 to 9 try a row; Delete wipes</source>
        <translation>Shift+方向键书写；Enter 连线；0 到 9 试算样本；Delete 擦净</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>Your digit</source>
        <translation>你写的数字</translation>
    </message>
    <message>
        <source>%1 is taken for %2.</source>
        <translation>“%1”被认成 %2。</translation>
    </message>
    <message>
        <source>%1 goes in.</source>
        <translation>送入“%1”。</translation>
    </message>
    <message>
        <source>Draw a digit here</source>
        <translation>在这里写一个数字</translation>
    </message>
    <message>
        <source>What goes in:</source>
        <translation>送入的是：</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>your digit, centred</source>
        <translation>你写的数字（已居中）</translation>
    </message>
    <message>
        <source>Setting up “%1”</source>
        <translation>正在准备“%1”</translation>
    </message>
    <message>
        <source>Cannot show “%1”</source>
        <translation>无法显示“%1”</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>学生名单</translation>
    </message>
    <message>
        <source>It tells who is missing.</source>
        <translation>用来查出谁没有交。</translation>
    </message>
    <message>
        <source>Choose a list…</source>
        <translation>选择名单…</translation>
    </message>
    <message>
        <source>A table of names and ids, as Moodle or Canvas exports it.</source>
        <translation>含姓名和学号的表格，例如从 Moodle 或 Canvas 导出的。</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx)</source>
        <translation>表格 (*.csv *.tsv *.txt *.xlsx)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Does without a list.</source>
        <translation>不使用名单。</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message numerus="yes">
        <source>%n phase a second</source>
        <comment>%n phases a second</comment>
        <translation>
            <numerusform>每秒 %n 个阶段</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step a second</source>
        <comment>%n steps a second</comment>
        <translation>
            <numerusform>每秒 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Pen, spotlight and zoom</source>
        <translation>画笔、聚光灯和放大镜</translation>
    </message>
    <message>
        <source>Pointing changes nothing. U lets the mouse edit.</source>
        <translation>用鼠标指点不会改动任何内容。按 U 可允许鼠标编辑。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Checks your numbers or, after the last, goes on.</source>
        <translation>检查你填的数；全部答完后则继续。</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Shows this answer.</source>
        <translation>显示这一问的答案。</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Hides the coming step, for you to work it out.</source>
        <translation>隐藏下一步，由你来算。</translation>
    </message>
    <message>
        <source>Your turn: row %1</source>
        <translation>轮到你了：样本 %1</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>下一个样本</translation>
    </message>
    <message>
        <source>Three digits will do.</source>
        <translation>保留三位有效数字即可。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>还不对。</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Type a row. An empty cell is filled as in training.</source>
        <translation>请输入一个样本。留空的单元格会按训练时的方式填补。</translation>
    </message>
    <message>
        <source>This row&apos;s %1.</source>
        <translation>此样本的 %1。</translation>
    </message>
    <message>
        <source>Closes this dialog.</source>
        <translation>关闭此对话框。</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Your experiment</source>
        <translation>你的实验</translation>
    </message>
    <message>
        <source>PageUp or Esc brings your views back.</source>
        <translation>按 PageUp 或 Esc 恢复你的视图。</translation>
    </message>
    <message>
        <source>That was the last page.</source>
        <translation>这是最后一页。</translation>
    </message>
    <message>
        <source>That was the last scene.</source>
        <translation>这是最后一个场景。</translation>
    </message>
    <message>
        <source>F5 or Space pauses.</source>
        <translation>按 F5 或空格键暂停。</translation>
    </message>
    <message>
        <source>F5 or Space plays.</source>
        <translation>按 F5 或空格键播放。</translation>
    </message>
    <message>
        <source>F5 or Space plays the run from its start.</source>
        <translation>按 F5 或空格键从头播放训练。</translation>
    </message>
    <message>
        <source>PageDown goes on a little at a time. Hold it for the next scene.</source>
        <translation>按 PageDown 一点点推进，长按则转到下一场景。</translation>
    </message>
    <message>
        <source>PageDown goes on a little at a time.</source>
        <translation>按 PageDown 一点点推进。</translation>
    </message>
    <message>
        <source>PageDown plays the run.</source>
        <translation>按 PageDown 播放训练。</translation>
    </message>
    <message>
        <source>PageDown plays the run from its start.</source>
        <translation>按 PageDown 从头播放训练。</translation>
    </message>
    <message>
        <source>Another press goes to the next scene.</source>
        <translation>再按一次转到下一场景。</translation>
    </message>
    <message>
        <source>PageDown goes to the next scene.</source>
        <translation>按 PageDown 转到下一场景。</translation>
    </message>
    <message>
        <source>Question %1 of %2.</source>
        <translation>第 %1 题，共 %2 题。</translation>
    </message>
    <message>
        <source>To do:</source>
        <translation>待完成：</translation>
    </message>
    <message>
        <source>This scene cannot be shown. %1</source>
        <translation>无法显示此场景。%1</translation>
    </message>
    <message>
        <source>This is a copy of “%1”. Ctrl+Shift+K updates the scene from it.</source>
        <translation>这是“%1”的副本。按 Ctrl+Shift+K 可用它更新该场景。</translation>
    </message>
    <message>
        <source>Type any rate of 0 or more.</source>
        <translation>可输入任何不小于 0 的学习率。</translation>
    </message>
    <message>
        <source>Change the rate</source>
        <translation>修改学习率</translation>
    </message>
    <message>
        <source>The pen, the spotlight and the zoom.</source>
        <translation>画笔、聚光灯和放大镜。</translation>
    </message>
    <message>
        <source>Previous scene</source>
        <translation>上一场景</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>下一场景</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>%1 (baseline %2)</source>
        <translation>%1（基线 %2）</translation>
    </message>
    <message>
        <source>Separable: a %1 parts the classes.</source>
        <translation>线性可分：存在能分开两类的%1。</translation>
    </message>
    <message>
        <source>This step neuron was checked on every training row:</source>
        <translation>这个阶跃神经元已在每个训练样本上验证过：</translation>
    </message>
    <message>
        <source>There is no bound on the mistakes here.</source>
        <translation>这里没有误分类次数的上界。</translation>
    </message>
    <message>
        <source>So the perceptron rule must stop. With the longest row R and the widest margin γ, it makes at most</source>
        <translation>所以感知机规则必然会停止。设最长样本的长度为 R，最大间隔为 γ，则它至多出错</translation>
    </message>
    <message>
        <source>(R ÷ γ)² = (%1 ÷ %2)² ≈ %3 mistakes. This run has made %4.</source>
        <translation>(R ÷ γ)² = (%1 ÷ %2)² ≈ %3 次。本次训练已出错 %4 次。</translation>
    </message>
    <message>
        <source>Not separable: no %1 parts the classes.</source>
        <translation>线性不可分：没有任何%1能分开两类。</translation>
    </message>
    <message>
        <source>To be right, a neuron would have to meet all of these:</source>
        <translation>要全部答对，神经元必须同时满足：</translation>
    </message>
    <message>
        <source>Row %1:   %2</source>
        <translation>样本 %1：%2</translation>
    </message>
    <message>
        <source>%1 × row %2</source>
        <translation>%1 × 样本 %2</translation>
    </message>
    <message>
        <source>One point lies between rows that must rest, and also between rows that must fire. It cannot be on both sides:</source>
        <translation>有一个点既位于应当静息的样本之间，又位于应当激发的样本之间，而它不可能同时在两侧：</translation>
    </message>
    <message>
        <source>Separable?</source>
        <translation>可分吗？</translation>
    </message>
    <message>
        <source>Use these weights</source>
        <translation>使用这组权重</translation>
    </message>
    <message>
        <source>Gives the neuron the weights that separate the classes.</source>
        <translation>把能分开两类的权重赋给神经元。</translation>
    </message>
    <message>
        <source>Separability</source>
        <translation>线性可分性</translation>
    </message>
    <message>
        <source>One neuron can learn two classes only if something flat lies between them.</source>
        <translation>只有两个类别之间隔着平直的界面，单个神经元才能学会区分它们。</translation>
    </message>
    <message>
        <source>Lines of the proof</source>
        <translation>证明的各行</translation>
    </message>
    <message>
        <source>Whether one neuron can learn these classes at all, with the proof.</source>
        <translation>单个神经元究竟能否学会区分这些类别，并附证明。</translation>
    </message>
    <message>
        <source>Use the separating weights</source>
        <translation>使用能分开两类的权重</translation>
    </message>
    <message>
        <source>Undecided.</source>
        <translation>无法判定。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>No answer could be found and verified in the time allowed. Fewer inputs or rows would help.</source>
        <translation>在限定时间内未能找到并验证答案。减少输入或样本会有帮助。</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>too large</source>
        <translation>过大</translation>
    </message>
    <message>
        <source>A race needs a lane.</source>
        <translation>竞赛至少需要一条赛道。</translation>
    </message>
    <message>
        <source>Rows wrong at each rate</source>
        <translation>各学习率的错分样本数</translation>
    </message>
    <message>
        <source>Loss at each rate</source>
        <translation>各学习率的损失</translation>
    </message>
    <message>
        <source>Rows wrong</source>
        <translation>错分样本数</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Variance unexplained</source>
        <translation>未解释的方差</translation>
    </message>
    <message>
        <source>Gives each factor of ten the same height.</source>
        <translation>每十倍占相同的高度。</translation>
    </message>
    <message>
        <source>Curves of the race</source>
        <translation>竞赛的曲线</translation>
    </message>
    <message>
        <source>Rates of the race</source>
        <translation>竞赛的学习率</translation>
    </message>
    <message>
        <source>The error in each lane.</source>
        <translation>各赛道的误差。</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Rate over time</source>
        <translation>学习率的变化</translation>
    </message>
    <message>
        <source>Curve of the rate</source>
        <translation>学习率曲线</translation>
    </message>
    <message>
        <source>How a schedule, a warm-up or your edits have changed the learning rate.</source>
        <translation>调度、预热或你的修改如何改变了学习率。</translation>
    </message>
    <message>
        <source>Rate: %1 at the start, %2 now.</source>
        <translation>学习率：开始时为 %1，现在为 %2。</translation>
    </message>
    <message>
        <source>“%1” could be one rate or two. Use a point, or a space after the comma.</source>
        <translation>“%1”可能是一个学习率，也可能是两个。请用小数点，或在逗号后加空格。</translation>
    </message>
    <message>
        <source>A rate is a number of 0 or more, not “%1”.</source>
        <translation>学习率应是不小于 0 的数，不能是“%1”。</translation>
    </message>
    <message>
        <source>Up to %1 rates can race, not %2.</source>
        <translation>最多 %1 个学习率参加竞赛，不能有 %2 个。</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Up to 8 rates to race. Leave it empty for five that suit this model.</source>
        <translation>最多填 8 个参赛的学习率。留空则自动选五个适合此模型的。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written.</source>
        <translation>无法写入文件夹 %1。</translation>
    </message>
    <message>
        <source>There is not enough memory to write a copy of it.</source>
        <translation>内存不足，无法写入它的副本。</translation>
    </message>
    <message>
        <source>The work changes what the page does not allow.</source>
        <translation>所做的操作改动了本页不允许改动的内容。</translation>
    </message>
    <message>
        <source>This change drops rows that you made by hand. Rows belong to the step at which they were made, so other data drop them, and so does a change at an earlier step.</source>
        <translation>此改动会丢弃你手工添加的样本。样本属于添加它们时的那一步，所以换用其他数据，或在更早的一步做改动，都会丢弃它们。</translation>
    </message>
    <message>
        <source>Keep the rows that you made?</source>
        <translation>保留你添加的样本吗？</translation>
    </message>
    <message>
        <source>Drop them</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Goes on without them. Undo still brings them back.</source>
        <translation>不要这些样本，继续操作。之后仍可用“撤销”找回。</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Takes the change back.</source>
        <translation>撤销这次改动。</translation>
    </message>
    <message>
        <source>class %1</source>
        <translation>类别 %1</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 从 %2</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>到 %1</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>留出集</translation>
    </message>
    <message>
        <source>Change row %1</source>
        <translation>修改样本 %1</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Row %1, held out from training</source>
        <translation>样本 %1，已留出，不参加训练</translation>
    </message>
    <message>
        <source>%1, scaled to %2</source>
        <translation>%1，缩放后为 %2</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>类别：%1</translation>
    </message>
    <message>
        <source>Click to send it through the diagram; double-click to edit.</source>
        <translation>单击可把它送入示意图；双击可编辑。</translation>
    </message>
    <message>
        <source>Click to flip this output.</source>
        <translation>单击可切换此输出。</translation>
    </message>
    <message>
        <source>The row&apos;s number.</source>
        <translation>样本的编号。</translation>
    </message>
    <message>
        <source>The output that it should give: %1, %2.</source>
        <translation>它应当给出的输出：%1，%2。</translation>
    </message>
    <message>
        <source>The output that it should give.</source>
        <translation>它应当给出的输出。</translation>
    </message>
    <message>
        <source>The weighted inputs, joined.</source>
        <translation>加权后的各个输入合并的结果。</translation>
    </message>
    <message>
        <source>The output that it gives now. A cross marks a wrong one.</source>
        <translation>它现在给出的输出。打叉表示答错。</translation>
    </message>
    <message>
        <source>00/00 inputs</source>
        <translation>00/00 个输入</translation>
    </message>
    <message>
        <source>Each row, and the answer to it. Double-click a cell to change it; right-click to add or erase.</source>
        <translation>每个样本及模型的答案。双击单元格可修改；右键单击可添加或删除。</translation>
    </message>
    <message>
        <source>Each row, and the answer to it.</source>
        <translation>每个样本及模型的答案。</translation>
    </message>
    <message>
        <source>Add a row like this one</source>
        <translation>添加一个类似的样本</translation>
    </message>
    <message>
        <source>Erase this row</source>
        <translation>删除此样本</translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation>添加输入</translation>
    </message>
    <message numerus="yes">
        <source>%1/%n input</source>
        <comment>%1/%n inputs</comment>
        <translation>
            <numerusform>%1/%n 个输入</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows %1 to %2 of %3</source>
        <translation>样本 %1 到 %2，共 %3 个</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>edit</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>best: after %1</source>
        <translation>最佳：%1 轮后</translation>
    </message>
    <message>
        <source>Epoch %1, step %2</source>
        <translation>第 %1 轮，第 %2 步</translation>
    </message>
    <message>
        <source>RMSE %1, R² %2</source>
        <translation>RMSE %1，R² %2</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>答对 %1/%2</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>答对 %1</translation>
    </message>
    <message>
        <source>final test: %1</source>
        <translation>最终测试：%1</translation>
    </message>
    <message>
        <source>validation: %1</source>
        <translation>验证集：%1</translation>
    </message>
    <message>
        <source>held out: %1</source>
        <translation>留出集：%1</translation>
    </message>
    <message>
        <source>pocket; now %1</source>
        <translation>以上为口袋；当前%1</translation>
    </message>
    <message>
        <source>training: %1</source>
        <translation>训练集：%1</translation>
    </message>
    <message>
        <source>baselines %1 and %2</source>
        <extracomment>The baseline&apos;s scores, in the order of the model&apos;s two scores above them.</extracomment>
        <translation>基线分别为 %1 和 %2</translation>
    </message>
    <message>
        <source>baseline %1</source>
        <translation>基线 %1</translation>
    </message>
    <message>
        <source>A list can have up to %1 scenes.</source>
        <translation>一个列表最多可以有 %1 个场景。</translation>
    </message>
    <message>
        <source>Discard what you typed?</source>
        <translation>放弃输入的内容吗？</translation>
    </message>
    <message>
        <source>Your changes to the notes have not been kept.</source>
        <translation>你对备注的修改尚未保存。</translation>
    </message>
    <message>
        <source>Back to the notes</source>
        <translation>返回备注</translation>
    </message>
    <message>
        <source>Leaves them as you typed them.</source>
        <translation>保留你输入的内容。</translation>
    </message>
    <message>
        <source>With a second screen, these notes show on your own.</source>
        <translation>连接第二块屏幕时，这些备注会显示在你自己的屏幕上。</translation>
    </message>
    <message>
        <source>What to say in this scene. The room never sees it.</source>
        <translation>在此场景要讲的话。听众不会看到。</translation>
    </message>
    <message>
        <source>The clicker&apos;s forward key</source>
        <translation>翻页笔的前进键</translation>
    </message>
    <message>
        <source>What it does before it turns to the next scene. Held down, it always turns.</source>
        <translation>转到下一场景之前它做什么。长按则总是直接翻页。</translation>
    </message>
    <message>
        <source>Unfolds the whole run</source>
        <translation>逐步展开整个训练</translation>
    </message>
    <message>
        <source>Unfolds one step, then turns</source>
        <translation>展开一步后翻页</translation>
    </message>
    <message>
        <source>Plays the run, then turns</source>
        <translation>播放训练后翻页</translation>
    </message>
    <message>
        <source>Turns at once</source>
        <translation>直接翻页</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Keeps this with the scene.</source>
        <translation>随场景一起保存。</translation>
    </message>
    <message>
        <source>Update this scene?</source>
        <translation>更新此场景吗？</translation>
    </message>
    <message>
        <source>What is on screen takes the place of “%1”. Its notes stay, and any name that you gave it.</source>
        <translation>屏幕上的内容将替换“%1”。它的备注和你起的名称都会保留。</translation>
    </message>
    <message>
        <source>Update it</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a lecture</comment>
        <translation>名称</translation>
    </message>
    <message>
        <source>What the lecture is called in the list.</source>
        <translation>讲稿在列表中显示的名称。</translation>
    </message>
    <message>
        <source>Its name, such as Week 3</source>
        <translation>讲稿的名称，例如“第 3 周”</translation>
    </message>
    <message>
        <source>Gives the lecture this name.</source>
        <translation>用此名称为讲稿命名。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>%1: a sweep</source>
        <translation>%1：参数扫描</translation>
    </message>
    <message>
        <source>%1: the rate finder</source>
        <translation>%1：学习率查找器</translation>
    </message>
    <message>
        <source>%1: a race</source>
        <translation>%1：竞赛</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1，第 %2 步</translation>
    </message>
    <message>
        <source>Another window has renamed or removed “%1”.</source>
        <translation>另一个窗口已重命名或删除了“%1”。</translation>
    </message>
    <message>
        <source>Reading your scenes</source>
        <translation>正在读取场景</translation>
    </message>
    <message>
        <source>Changing your lectures</source>
        <translation>正在修改讲稿</translation>
    </message>
    <message>
        <source>Changing your scenes</source>
        <translation>正在修改场景</translation>
    </message>
    <message>
        <source>Keeping the scene</source>
        <translation>正在保存场景</translation>
    </message>
    <message>
        <source>Updated “%1”.</source>
        <translation>已更新“%1”。</translation>
    </message>
    <message>
        <source>Adding the scenes of %1</source>
        <translation>正在添加 %1 中的场景</translation>
    </message>
    <message>
        <source>The scenes stay as they were</source>
        <translation>场景保持原样</translation>
    </message>
    <message>
        <source>The scenes stay as they were. %1</source>
        <translation>场景保持原样。%1</translation>
    </message>
    <message>
        <source>Your scenes cannot be shown. %1</source>
        <translation>无法显示你的场景。%1</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>A scene is an experiment at one step, with its views. While you present, they follow your own experiment in this order. The list is kept by itself.</source>
        <translation>场景是停在某一步的实验及其视图。演示时，它们按这里的顺序排在你自己的实验之后。列表会自动保存。</translation>
    </message>
    <message>
        <source>Double-click a scene, or press F2, to rename it.</source>
        <translation>双击场景或按 F2 可重命名。</translation>
    </message>
    <message>
        <source>Present from here</source>
        <translation>从这里演示</translation>
    </message>
    <message>
        <source>Begins with the selected scene.</source>
        <translation>从选中的场景开始。</translation>
    </message>
    <message>
        <source>Closes this list.</source>
        <translation>关闭此列表。</translation>
    </message>
    <message>
        <source>Add what is on screen</source>
        <translation>添加屏幕上的内容</translation>
    </message>
    <message>
        <source>Makes a scene of the experiment as it stands.</source>
        <translation>把实验的当前状态存为场景。</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>从文件添加…</translation>
    </message>
    <message>
        <source>Adds the pages of a lesson, or a list that you saved.</source>
        <translation>添加某个课件的各页，或你保存过的列表。</translation>
    </message>
    <message>
        <source>Add scenes</source>
        <translation>添加场景</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Its name is shown while you present.</source>
        <translation>演示时会显示它的名称。</translation>
    </message>
    <message>
        <source>Notes and clicker…</source>
        <translation>备注和翻页笔…</translation>
    </message>
    <message>
        <source>What to say in this scene, and how the clicker goes through it.</source>
        <translation>在此场景要讲的话，以及翻页笔如何推进。</translation>
    </message>
    <message>
        <source>Open in the lab</source>
        <translation>在实验中打开</translation>
    </message>
    <message>
        <source>Takes a copy to the lab, where all of it can be changed.</source>
        <translation>把副本带到“实验”中，在那里可以随意修改。</translation>
    </message>
    <message>
        <source>Update from the screen…</source>
        <translation>按屏幕内容更新…</translation>
    </message>
    <message>
        <source>Puts what is on screen in this scene&apos;s place.</source>
        <translation>用屏幕上的内容替换此场景。</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Shows it earlier.</source>
        <translation>让它早一些出现。</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Shows it later.</source>
        <translation>让它晚一些出现。</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Takes it off the list.</source>
        <translation>把它从列表中删除。</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>保存为文件…</translation>
    </message>
    <message>
        <source>One file, with your notes, to open and present on another computer.</source>
        <translation>存成一个含备注的文件，可在另一台电脑上打开并演示。</translation>
    </message>
    <message>
        <source>Save without notes…</source>
        <translation>不含备注保存…</translation>
    </message>
    <message>
        <source>One file, to hand to students.</source>
        <translation>存成一个文件，可发给学生。</translation>
    </message>
    <message>
        <source>Remove this scene?</source>
        <translation>删除此场景吗？</translation>
    </message>
    <message>
        <source>“%1” may be the only copy of its experiment.</source>
        <translation>“%1”可能是其中实验的唯一副本。</translation>
    </message>
    <message>
        <source>Save the scenes</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Your lectures are kept in that file. Pick another name.</source>
        <translation>该文件是用来存放你的讲稿的。请另取一个名称。</translation>
    </message>
    <message>
        <source>It holds your notes.</source>
        <translation>其中含有你的备注。</translation>
    </message>
    <message>
        <source>The scenes are in %1.</source>
        <translation>场景已存入 %1。</translation>
    </message>
    <message>
        <source>There is not enough memory to find out if the classes are separable.</source>
        <translation>内存不足，无法判断这些类别是否线性可分。</translation>
    </message>
    <message>
        <source>Pick row %1</source>
        <translation>选取样本 %1</translation>
    </message>
    <message>
        <source>Change the lanes</source>
        <translation>修改赛道</translation>
    </message>
    <message>
        <source>Open a run</source>
        <translation>打开一次训练</translation>
    </message>
    <message>
        <source>The data, the model and how it learns.</source>
        <translation>数据、模型以及学习方式。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>The loss as one weight moves, with its tangent.</source>
        <translation>损失随一个权重变化的曲线及其切线。</translation>
    </message>
    <message>
        <source>With %1 at %2, the loss is %3.</source>
        <translation>%1 为 %2 时，损失为 %3。</translation>
    </message>
    <message>
        <source>Its slope is %1.</source>
        <translation>斜率为 %1。</translation>
    </message>
    <message>
        <source>The loss as %1 moves</source>
        <translation>损失随 %1 的变化</translation>
    </message>
    <message>
        <source>The loss is not known yet.</source>
        <translation>损失尚未算出。</translation>
    </message>
    <message>
        <source>The numbers are too large to plot.</source>
        <translation>数值过大，无法绘出。</translation>
    </message>
    <message>
        <source>slope %1</source>
        <translation>斜率 %1</translation>
    </message>
    <message>
        <source>Line %1 cannot be read: %2.</source>
        <translation>无法读取第 %1 行：%2。</translation>
    </message>
    <message>
        <source>Line %1, column %2: a quotation mark opens here, and none closes the cell.</source>
        <translation>第 %1 行第 %2 列：这里有一个起始引号，却没有引号结束该单元格。</translation>
    </message>
    <message>
        <source>Line %1, column %2: a quotation mark opens here and closes only on line %3, which would make one cell of the rows between. Remove it, or close it in its cell.</source>
        <translation>第 %1 行第 %2 列：这里的起始引号到第 %3 行才结束，中间各行会被并成一个单元格。请删去它，或在本单元格内补上结束引号。</translation>
    </message>
    <message>
        <source>‹ Back to the network</source>
        <translation>‹ 返回网络</translation>
    </message>
    <message>
        <source>R² is %1</source>
        <translation>R² 为 %1</translation>
    </message>
    <message>
        <source>RMSE is %1</source>
        <translation>RMSE 为 %1</translation>
    </message>
    <message>
        <source>every row is right</source>
        <translation>所有样本都答对了</translation>
    </message>
    <message>
        <source>every training row is right</source>
        <translation>所有训练样本都答对了</translation>
    </message>
    <message numerus="yes">
        <source>%n training row</source>
        <comment>%n training rows</comment>
        <translation>
            <numerusform>%n 个训练样本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 is wrong</source>
        <comment>%n of %1 are wrong</comment>
        <extracomment>%1 is a number of rows, such as &quot;4 rows&quot;.</extracomment>
        <translation>
            <numerusform>%1中有 %n 个答错</numerusform>
        </translation>
    </message>
    <message>
        <source>Every training row is right.</source>
        <translation>所有训练样本都答对了。</translation>
    </message>
    <message>
        <source>%1, which does not beat the baseline</source>
        <translation>%1，并不比基线好</translation>
    </message>
    <message>
        <source>Another window is changing them.</source>
        <translation>另一个窗口正在修改它们。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>As it stands on the class list.</source>
        <translation>与学生名单上的一致。</translation>
    </message>
    <message>
        <source>Your student id</source>
        <translation>你的学号</translation>
    </message>
    <message>
        <source>Your numbers come from it. For another id, open the assignment again.</source>
        <translation>你的题目数值由它决定。要换学号，请重新打开作业。</translation>
    </message>
    <message>
        <source>Type both your name and your id.</source>
        <translation>请把姓名和学号都填上。</translation>
    </message>
    <message>
        <source>Your numbers are drawn from your id, so type it with care. Your answers are kept on this computer as you go, and marked once you hand them in.</source>
        <translation>你的题目数值根据学号抽取，请仔细填写。答案会随时保存在这台电脑上，提交后才会批改。</translation>
    </message>
    <message>
        <source>Opens the assignment, with any answers that you have given.</source>
        <translation>打开作业，并载入你已给出的答案。</translation>
    </message>
    <message>
        <source>% at the goal</source>
        <translation>达标率（%）</translation>
    </message>
    <message>
        <source>epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>final loss</source>
        <translation>最终损失</translation>
    </message>
    <message>
        <source>momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>training rows</source>
        <translation>训练样本数</translation>
    </message>
    <message>
        <source>neurons in each hidden layer</source>
        <translation>每个隐藏层的神经元数</translation>
    </message>
    <message>
        <source>diverges</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 到 %3）</translation>
    </message>
    <message>
        <source>Neurons: %1</source>
        <translation>神经元数：%1</translation>
    </message>
    <message>
        <source>Training rows: %1</source>
        <translation>训练样本数：%1</translation>
    </message>
    <message>
        <source>Rate %1, momentum %2</source>
        <translation>学习率 %1，动量 %2</translation>
    </message>
    <message>
        <source>At the goal: %1 of %2; diverged: %3</source>
        <translation>达标：%1/%2；发散：%3</translation>
    </message>
    <message>
        <source>Epochs: %1</source>
        <translation>轮数：%1</translation>
    </message>
    <message>
        <source>Final loss: %1</source>
        <translation>最终损失：%1</translation>
    </message>
    <message>
        <source>Validation: %1</source>
        <translation>验证集：%1</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>在 %1 附近</translation>
    </message>
    <message>
        <source>at every rate</source>
        <translation>在每个学习率下</translation>
    </message>
    <message>
        <source>The training loss ends the same %1: %2.</source>
        <translation>最终的训练损失%1都相同：%2。</translation>
    </message>
    <message>
        <source>The training loss ends lowest %1: %2.</source>
        <translation>最终的训练损失%1最低：%2。</translation>
    </message>
    <message>
        <source>Each cell is the epochs to it.
× diverged; – never got there.</source>
        <translation>每格是达标所需的轮数。
× 表示发散；– 表示始终未达标。</translation>
    </message>
    <message>
        <source>Each cell is the final loss.
× diverged.</source>
        <translation>每格是最终损失。
× 表示发散。</translation>
    </message>
    <message>
        <source>Stops the sweep, or starts it again.</source>
        <translation>停止扫描，或重新开始扫描。</translation>
    </message>
    <message>
        <source>How long training takes, over many rates.</source>
        <translation>在许多不同的学习率下，训练各需要多久。</translation>
    </message>
    <message>
        <source>Still running.</source>
        <translation>仍在运行。</translation>
    </message>
    <message>
        <source>Time to the goal</source>
        <translation>达标用时</translation>
    </message>
    <message>
        <source>How many epochs each rate takes.</source>
        <translation>每个学习率需要多少轮。</translation>
    </message>
    <message>
        <source>Final error</source>
        <translation>最终误差</translation>
    </message>
    <message>
        <source>Where each rate&apos;s loss ends.</source>
        <translation>每个学习率的损失最终停在哪里。</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>成功率</translation>
    </message>
    <message>
        <source>The share of the seeds that reach the goal.</source>
        <translation>达标的种子所占的比例。</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Epochs to the goal for each rate and momentum.</source>
        <translation>每种学习率与动量的组合达标所需的轮数。</translation>
    </message>
    <message>
        <source>Hidden sizes</source>
        <translation>隐藏层大小</translation>
    </message>
    <message>
        <source>Training and validation loss for ever larger networks.</source>
        <translation>网络逐渐增大时的训练损失和验证损失。</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>训练样本</translation>
    </message>
    <message>
        <source>Training and validation loss for ever more rows to learn from.</source>
        <translation>训练样本逐渐增多时的训练损失和验证损失。</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Each seed is another start and another order of the rows.</source>
        <translation>每个种子对应不同的起点和不同的样本顺序。</translation>
    </message>
    <message numerus="yes">
        <source>One seed</source>
        <comment>Over %n seeds</comment>
        <translation>
            <numerusform>%n 个种子</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs of the sweep</source>
        <translation>扫描中的各次训练</translation>
    </message>
    <message>
        <source>Arrows pick a run; Enter opens it</source>
        <translation>方向键选一次训练；Enter 打开它</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>The sweep failed.</source>
        <translation>扫描失败。</translation>
    </message>
    <message>
        <source>This model cannot be trained.</source>
        <translation>此模型无法训练。</translation>
    </message>
    <message>
        <source>Click to open its first run.</source>
        <translation>单击可打开它的第一次训练。</translation>
    </message>
    <message>
        <source>The band holds the middle half of the seeds.</source>
        <translation>色带表示各个种子的结果中居中的 50%。</translation>
    </message>
    <message>
        <source>Each network is trained until it stops.</source>
        <translation>每个网络都训练到停止为止。</translation>
    </message>
    <message>
        <source>The goal: %1.</source>
        <translation>达标条件：%1。</translation>
    </message>
    <message>
        <source>At a hollow point, some never got there.</source>
        <translation>空心点表示有些训练始终未达标。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run</source>
        <comment>%1 of %n runs</comment>
        <translation>
            <numerusform>已完成 %1/%n 次训练</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancelled after %1 of %n run</source>
        <comment>Cancelled after %1 of %n runs</comment>
        <translation>
            <numerusform>完成 %1/%n 次训练后已取消</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot bring back this tab&apos;s work</source>
        <translation>无法恢复此标签页中的工作</translation>
    </message>
    <message>
        <source>The translation did not arrive</source>
        <translation>未能下载译文</translation>
    </message>
    <message>
        <source>Check the connection, and reload the page.</source>
        <translation>请检查网络连接，然后重新加载页面。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>The first rows, as they were read.</source>
        <translation>读取到的前几行。</translation>
    </message>
    <message>
        <source>has a bad cell</source>
        <translation>有无效单元格</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>words</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>(no number)</source>
        <translation>（非数值）</translation>
    </message>
    <message>
        <source>Take my experiment instead</source>
        <translation>改用我的实验</translation>
    </message>
    <message>
        <source>Takes the data and the settings from the Experiment tab.</source>
        <translation>采用“实验”选项卡中的数据和设置。</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>正在配置</translation>
    </message>
    <message>
        <source>Every control is free. Change the weights and settings, or train, until the page stands as a student should find it.</source>
        <translation>所有控件都已开放。请修改权重和设置，或进行训练，直到页面成为学生打开时应有的样子。</translation>
    </message>
    <message>
        <source>● Recording</source>
        <translation>● 正在录制</translation>
    </message>
    <message>
        <source>Solve the page as a student would. Undo takes a move back, and Reset begins again.</source>
        <translation>请像学生那样完成本页。“撤销”可退回一次操作，“重置”可从头再来。</translation>
    </message>
    <message>
        <source>You did something that a solution has no move for, such as moving a row. Undo it.</source>
        <translation>你做了解法无法记录的操作，例如移动样本。请撤销它。</translation>
    </message>
    <message>
        <source>Every goal is met.</source>
        <translation>所有任务都已完成。</translation>
    </message>
    <message>
        <source>The lesson&apos;s text</source>
        <translation>课件文本</translation>
    </message>
    <message>
        <source>The page beside it follows the cursor and the typing.</source>
        <translation>旁边的页面会随光标位置和输入内容更新。</translation>
    </message>
    <message>
        <source>There is no encoding %1. Some common ones are windows-1252, windows-1251, macintosh, gb18030 and shift_jis.</source>
        <translation>没有%1这种编码。常见的有 windows-1252、windows-1251、macintosh、gb18030 和 shift_jis。</translation>
    </message>
    <message>
        <source>Line %1 is longer than the limit of %2 MB.</source>
        <translation>第 %1 行超过了 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>The folder %1 already holds “%2”.</source>
        <translation>文件夹 %1 中已有“%2”。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>It leads to the file “%1” on a web site, and this program uses no network. Open the link in a browser, or download that file and open it here.</source>
        <translation>它指向网站上的文件“%1”，而本程序不联网。请在浏览器中打开链接，或下载该文件后在这里打开。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Figures, tables and the model, for use elsewhere.</source>
        <translation>导出图、表和模型，供别处使用。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to any step so far. Going back loses nothing.</source>
        <translation>可拖到此前的任何一步。回退不会丢失任何内容。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>From one phase a second to as fast as it goes.</source>
        <translation>从每秒一个阶段到全速。</translation>
    </message>
    <message>
        <source>Learning rate slider</source>
        <translation>学习率滑块</translation>
    </message>
    <message>
        <source>How far each update moves the weights, from 0 to 1.</source>
        <translation>每次更新让权重移动多远，从 0 到 1。</translation>
    </message>
    <message>
        <source>The score on the training rows, and below it on rows that were never trained on. The baseline is the score of always answering the commonest class, or the mean. RMSE is the typical error, in the data&apos;s own units, and an R² of 1 is a perfect fit.</source>
        <translation>训练样本上的得分，下面是从未训练过的样本上的得分。基线是总回答最常见的类别（或平均值）所得的分数。RMSE 是典型的误差大小，单位与数据相同；R² 为 1 表示完美拟合。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>一轮</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一次出错</translation>
    </message>
    <message>
        <source>Rate (was %1)</source>
        <translation>学习率（原为 %1）</translation>
    </message>
    <message>
        <source>Nobody chose a rate, and the default follows the model and its settings.</source>
        <translation>没有指定学习率，而默认值会随模型及其设置变化。</translation>
    </message>
    <message>
        <source>Opens its text, with its faults marked.</source>
        <translation>打开它的文本，并标出其中的错误。</translation>
    </message>
    <message>
        <source>Lesson (*%1)</source>
        <translation>课件 (*%1)</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课件</translation>
    </message>
    <message>
        <source>This page&apos;s solution cannot be followed: %1.</source>
        <translation>本页的解法无法执行：%1。</translation>
    </message>
    <message>
        <source>Your answers cannot be kept: the folder for settings cannot be written to. Hand them in before you quit.</source>
        <translation>无法保存你的答案：设置文件夹不可写入。请在退出前提交。</translation>
    </message>
    <message>
        <source>The page is solved, but your progress cannot be kept: the folder for settings cannot be written to.</source>
        <translation>本页已完成，但无法保存你的进度：设置文件夹不可写入。</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>添加样本</translation>
    </message>
    <message>
        <source>Erase row %1</source>
        <translation>删除样本 %1</translation>
    </message>
    <message>
        <source>least error</source>
        <translation>误差最小</translation>
    </message>
    <message>
        <source>solutions</source>
        <translation>解区域</translation>
    </message>
    <message>
        <source>No solution in view</source>
        <translation>视野内没有解</translation>
    </message>
    <message>
        <source>No solution in view: the held parameters may have to change too</source>
        <translation>视野内没有解：固定的参数可能也得改变</translation>
    </message>
    <message>
        <source>No solution here: %1 is held, and has to change too</source>
        <translation>这里没有解：%1 是固定的，它也必须改变</translation>
    </message>
    <message>
        <source>No solution in view: %1 is held, and may have to change too</source>
        <translation>视野内没有解：%1 是固定的，它可能也得改变</translation>
    </message>
    <message>
        <source>The weights have left the view</source>
        <translation>权重已移出视野</translation>
    </message>
    <message>
        <source>start (drag me)</source>
        <translation>起点（可拖动）</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Point in weight space</source>
        <translation>权重空间中的点</translation>
    </message>
    <message>
        <source>Arrows move the point; with Shift, finely</source>
        <translation>方向键移动该点；按住 Shift 可微调</translation>
    </message>
    <message>
        <source>Learning as a search: the error over two of the weights.</source>
        <translation>把学习看作搜索：图中画出误差如何随其中两个权重变化。</translation>
    </message>
    <message>
        <source>The point is at %1. %2</source>
        <translation>该点位于 %1。%2</translation>
    </message>
    <message>
        <source>Paths through weight space</source>
        <translation>权重空间中的路径</translation>
    </message>
    <message>
        <source>Shaded: the solutions for each run, in its own slice.</source>
        <translation>着色区域：每次训练在各自切片中的解。</translation>
    </message>
    <message>
        <source>Lanes of another shape have no path here.</source>
        <translation>结构不同的赛道在这里没有路径。</translation>
    </message>
    <message>
        <source>The shading is the experiment&apos;s loss, not each lane&apos;s.</source>
        <translation>底色表示实验的损失，而不是各赛道的损失。</translation>
    </message>
    <message>
        <source>A slice at %1 = %2.</source>
        <translation>%1 = %2 处的切片。</translation>
    </message>
    <message numerus="yes">
        <source>A slice: %n other parameter is held.</source>
        <comment>A slice: %n other parameters are held.</comment>
        <translation>
            <numerusform>这是切片：其余 %n 个参数固定不动。</numerusform>
        </translation>
    </message>
    <message>
        <source>Brighter: more rows wrong.</source>
        <translation>颜色越亮，错分样本越多。</translation>
    </message>
    <message>
        <source>Brighter: more loss.</source>
        <translation>颜色越亮，损失越大。</translation>
    </message>
    <message>
        <source>Darker: more rows wrong.</source>
        <translation>颜色越深，错分样本越多。</translation>
    </message>
    <message>
        <source>Darker: more loss.</source>
        <translation>颜色越深，损失越大。</translation>
    </message>
    <message>
        <source>Drag the weights</source>
        <translation>拖动权重</translation>
    </message>
    <message>
        <source>Move the weights</source>
        <translation>移动权重</translation>
    </message>
    <message>
        <source>Unpacked, the workbook is larger than the limit of %1 MB.</source>
        <translation>工作簿解压后超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The workbook is damaged: its part %1 cannot be read.</source>
        <translation>工作簿已损坏：无法读取其中的%1部分。</translation>
    </message>
    <message>
        <source>Writing the worksheets</source>
        <translation>正在写入练习卷</translation>
    </message>
    <message>
        <source>Cannot save the worksheets</source>
        <translation>无法保存练习卷</translation>
    </message>
    <message>
        <source>The worksheets are ready</source>
        <translation>练习卷已生成</translation>
    </message>
    <message>
        <source>%1 already holds %2. Any changes that you made to them would be lost.</source>
        <translation>%1 中已有 %2。你对它们所做的修改都会丢失。</translation>
    </message>
    <message>
        <source>Choose a folder for the worksheets</source>
        <translation>选择存放练习卷的文件夹</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>This experiment gives no worksheets</source>
        <translation>此实验无法生成练习卷</translation>
    </message>
    <message>
        <source>Make them on the AND gate</source>
        <translation>改用 AND 门生成</translation>
    </message>
    <message>
        <source>With the perceptron rule and your conventions. Your experiment stays as it is.</source>
        <translation>采用感知机规则和你的约定。你的实验保持不变。</translation>
    </message>
    <message>
        <source>Looking at the experiment</source>
        <translation>正在分析实验</translation>
    </message>
    <message>
        <source>Cannot make the worksheets</source>
        <translation>无法生成练习卷</translation>
    </message>
    <message>
        <source>Each exercise is a page with these rows, this rule and these conventions, and starting weights of its own. You get the pages, a separate answer key, and the same exercises as a quiz for Moodle.</source>
        <translation>每道习题占一页，都使用当前的样本、规则和约定，但初始权重各不相同。你会得到这些页面、一份单独的答案，以及题目相同的 Moodle 测验。</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>习题数</translation>
    </message>
    <message>
        <source>How many different pages to make, up to %1.</source>
        <translation>要生成多少张不同的页面，最多 %1 张。</translation>
    </message>
    <message>
        <source>Set number</source>
        <translation>套号</translation>
    </message>
    <message>
        <source>The seed. The same number gives the same exercises again, and another number another set.</source>
        <translation>即随机种子。同一个数总是得到同一套习题，换一个数就得到另一套。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>How many steps each exercise takes. A page has room for %1.</source>
        <translation>每道习题要算多少步。一页最多容纳 %1 步。</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>美式 Letter</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>The size of the pages.</source>
        <translation>页面的大小。</translation>
    </message>
    <message>
        <source>Finds the exercises, and asks where to save them.</source>
        <translation>找出习题，然后询问保存位置。</translation>
    </message>
    <message>
        <source>Class list…</source>
        <translation>学生名单…</translation>
    </message>
    <message>
        <source>Reads the students from a list of names, or from a table as Moodle and Canvas export it.</source>
        <translation>从姓名列表，或从 Moodle、Canvas 导出的表格中读取学生。</translation>
    </message>
    <message>
        <source>Makes the sheets without names.</source>
        <translation>生成不带姓名的练习卷。</translation>
    </message>
    <message>
        <source>Open a class list</source>
        <translation>打开学生名单</translation>
    </message>
    <message>
        <source>Class lists (*.csv *.xlsx *.tsv *.txt)</source>
        <translation>学生名单 (*.csv *.xlsx *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Reading the class list</source>
        <translation>正在读取学生名单</translation>
    </message>
    <message>
        <source>Cannot use the class list</source>
        <translation>无法使用学生名单</translation>
    </message>
    <message>
        <source>Gives each student a named sheet.</source>
        <translation>给每个学生一份带姓名的练习卷。</translation>
    </message>
    <message numerus="yes">
        <source>%n student, from %1</source>
        <comment>%n students, from %1</comment>
        <translation>
            <numerusform>%n 名学生，来自 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Finding exercises</source>
        <translation>正在寻找习题</translation>
    </message>
    <message>
        <source>This needs gradient descent. Choose an activation with a slope, a hidden layer, or the narrow valley as the data.</source>
        <translation>这需要梯度下降。请选择有斜率的激活函数、添加隐藏层，或选用“狭长山谷”数据。</translation>
    </message>
    <message>
        <source>This needs more than one training row.</source>
        <translation>这需要不止一个训练样本。</translation>
    </message>
    <message>
        <source>All are equally fast: %1.</source>
        <translation>全都一样快：%1。</translation>
    </message>
    <message>
        <source>Fastest %1: %2.</source>
        <translation>%1最快：%2。</translation>
    </message>
    <message numerus="yes">
        <source>There %1 of %n seed reached the goal.</source>
        <comment>There %1 of %n seeds reached the goal.</comment>
        <translation>
            <numerusform>此时 %n 个种子中有 %1 个达标。</numerusform>
        </translation>
    </message>
    <message>
        <source>No rate can reach the goal.</source>
        <translation>任何学习率都无法达标。</translation>
    </message>
    <message>
        <source>No %1 separates the two classes.</source>
        <translation>没有任何%1能分开这两个类别。</translation>
    </message>
    <message>
        <source>No run reached the goal.</source>
        <translation>没有一次训练达标。</translation>
    </message>
    <message>
        <source>Their losses are measured in different ways.</source>
        <translation>它们的损失是用不同方式度量的。</translation>
    </message>
    <message>
        <source>The loss ended at %1 throughout.</source>
        <translation>最终损失全都是 %1。</translation>
    </message>
    <message>
        <source>The loss ended lowest %1, at %2.</source>
        <translation>最终损失%1最低，为 %2。</translation>
    </message>
    <message>
        <source>Every run diverged.</source>
        <translation>每次训练都发散了。</translation>
    </message>
    <message>
        <source>Try lower rates.</source>
        <translation>请试试更低的学习率。</translation>
    </message>
    <message>
        <source>The starting weights are too large for any rate.</source>
        <translation>初始权重太大，任何学习率都不行。</translation>
    </message>
    <message>
        <source>The validation loss is lowest %1: %2.</source>
        <translation>验证损失%1最低：%2。</translation>
    </message>
    <message>
        <source>The largest network memorises: it does better on the training rows, and worse in validation.</source>
        <translation>最大的网络过拟合了：它在训练样本上更好，在验证集上却更差。</translation>
    </message>
    <message>
        <source>More rows still help.</source>
        <translation>增加样本仍有帮助。</translation>
    </message>
    <message>
        <source>The last rows helped little.</source>
        <translation>最后增加的样本帮助不大。</translation>
    </message>
    <message>
        <source>From %1 rows to %2, the validation loss went from %3 to %4.</source>
        <translation>样本从 %1 个增加到 %2 个，验证损失从 %3 变为 %4。</translation>
    </message>
    <message>
        <source>Start from random weights</source>
        <translation>从随机权重开始</translation>
    </message>
    <message>
        <source>Without momentum, above %1 each step overshoots by more than it gains, and the error grows. That is 2 ÷ λ, for the bowl&apos;s steepest curvature λ.</source>
        <translation>不用动量时，学习率超过 %1，每一步都会冲过头、得不偿失，误差随之增大。这个界限就是 2 ÷ λ，λ 是碗形曲面的最大曲率。</translation>
    </message>
    <message>
        <source>From zero weights and a zero threshold, the rate only rescales them. Every rate above 0 makes the same mistakes and draws the same boundary.</source>
        <translation>权重和阈值都从 0 开始时，学习率只是把它们按比例缩放。任何大于 0 的学习率都会犯同样的错，画出同样的边界。</translation>
    </message>
    <message>
        <source>Resize the hidden layers</source>
        <translation>调整隐藏层大小</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden neuron</source>
        <comment>%n hidden neurons</comment>
        <translation>
            <numerusform>%n 个隐藏神经元</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer of %1</source>
        <comment>%n layers of %1</comment>
        <translation>
            <numerusform>%n 层，每层 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>The changes are so small beside the weights that rounding loses them.</source>
        <translation>改变量与权重相比太小，在舍入时丢失了。</translation>
    </message>
    <message>
        <source>With the threshold fixed at 0, the only weights that fit put a row exactly on the boundary, and the steps miss them.</source>
        <translation>阈值固定为 0 时，仅有的可行权重会让某个样本恰好落在边界上，而每一步都踩不中这些权重。</translation>
    </message>
    <message>
        <source>With the threshold fixed at %1 some weights do fit, but steps at rate %2 jump over them.</source>
        <translation>阈值固定为 %1 时确有可行的权重，但学习率为 %2 的步子会跳过它们。</translation>
    </message>
    <message>
        <source>The weights are those of epoch %1 again.</source>
        <translation>权重又回到了第 %1 轮时的值。</translation>
    </message>
    <message>
        <source>With the threshold fixed, either no weights fit or steps of this size jump over them.</source>
        <translation>阈值固定时，要么没有可行的权重，要么这么大的步子会跳过它们。</translation>
    </message>
    <message>
        <source>With the thresholds fixed, either no weights fit or steps of this size jump over them.</source>
        <translation>各阈值固定时，要么没有可行的权重，要么这么大的步子会跳过它们。</translation>
    </message>
    <message>
        <source>The weights are those of epoch %1 again, so this would repeat for ever</source>
        <translation>权重又回到了第 %1 轮时的值，所以会永远重复下去</translation>
    </message>
    <message>
        <source>%1, and the rule can never settle</source>
        <translation>%1，而且这条规则永远不会稳定下来</translation>
    </message>
    <message>
        <source>With the pocket&apos;s weights %1, and the rule can never settle</source>
        <translation>用口袋里的权重，%1，而且这条规则永远不会稳定下来</translation>
    </message>
    <message>
        <source>Hebb&apos;s rule never looks at its mistakes: it only adds the rows up.</source>
        <translation>Hebb 规则从不理会自己的错误，只是把样本累加起来。</translation>
    </message>
    <message>
        <source>An input of 0 adds nothing.</source>
        <translation>为 0 的输入什么也加不上。</translation>
    </message>
    <message>
        <source>Use ±1 inputs</source>
        <translation>改用 ±1 输入</translation>
    </message>
    <message>
        <source>Use the perceptron rule</source>
        <translation>改用感知机规则</translation>
    </message>
    <message>
        <source>The rate is too low: each update is tiny beside the starting weights.</source>
        <translation>学习率太低：与初始权重相比，每次更新都微不足道。</translation>
    </message>
    <message>
        <source>With a fixed threshold the rule need never settle.</source>
        <translation>阈值固定时，这条规则不一定能稳定下来。</translation>
    </message>
    <message>
        <source>The rule settles only where a straight boundary separates the classes.</source>
        <translation>只有平直的边界能分开各类别时，这条规则才会稳定下来。</translation>
    </message>
    <message>
        <source>It settles only where a straight boundary cuts off each class.</source>
        <translation>只有每个类别都能被平直的边界单独分出来时，它才会稳定下来。</translation>
    </message>
    <message>
        <source>Keep the best: pocket</source>
        <translation>保留最佳：口袋算法</translation>
    </message>
    <message>
        <source>Add the input %1</source>
        <translation>添加输入 %1</translation>
    </message>
    <message>
        <source>Add %1 and %2</source>
        <translation>添加 %1 和 %2</translation>
    </message>
    <message numerus="yes">
        <source>Add %n derived input</source>
        <comment>Add %n derived inputs</comment>
        <translation>
            <numerusform>添加 %n 个派生输入</numerusform>
        </translation>
    </message>
    <message>
        <source>Start from seed %1</source>
        <translation>从种子 %1 开始</translation>
    </message>
    <message>
        <source>Free the threshold</source>
        <translation>让阈值参与学习</translation>
    </message>
    <message>
        <source>Free the thresholds</source>
        <translation>让各阈值参与学习</translation>
    </message>
    <message>
        <source>Standardise the inputs</source>
        <translation>将输入标准化</translation>
    </message>
    <message>
        <source>Use hidden tanh</source>
        <translation>隐藏层改用 tanh</translation>
    </message>
    <message>
        <source>Add two hidden layers</source>
        <translation>添加两个隐藏层</translation>
    </message>
    <message numerus="yes">
        <source>Allow %n epoch</source>
        <comment>Allow %n epochs</comment>
        <translation>
            <numerusform>放宽到 %n 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>The inputs are large and unscaled, so no one rate suits all the weights.</source>
        <translation>输入的数值很大且未经缩放，所以没有哪个学习率能同时适合所有权重。</translation>
    </message>
    <message>
        <source>The classes are separable, so the rule will get there in the end.</source>
        <translation>这些类别线性可分，所以这条规则终究会成功。</translation>
    </message>
    <message>
        <source>It was still learning when the limit came.</source>
        <translation>达到上限时，它还在学习。</translation>
    </message>
    <message>
        <source>%1: rows %2 and %3 have the same inputs but different classes.</source>
        <translation>%1：样本 %2 和样本 %3 输入相同，类别却不同。</translation>
    </message>
    <message>
        <source>%1: no %2 separates the two classes.</source>
        <translation>%1：没有任何%2能分开这两个类别。</translation>
    </message>
    <message>
        <source>%1: for some class, no %2 separates it from the rest.</source>
        <translation>%1：对某个类别，没有任何%2能把它与其余类别分开。</translation>
    </message>
    <message>
        <source>%1: for some target, no %2 separates its two values.</source>
        <translation>%1：对某个目标值，没有任何%2能分开它的两种取值。</translation>
    </message>
    <message>
        <source>The classes can be separated, but not with the threshold fixed at %1: whatever the weights, some row is wrong.</source>
        <translation>这些类别可以分开，但阈值固定为 %1 时不行：无论权重取什么值，总有样本答错。</translation>
    </message>
    <message numerus="yes">
        <source>It misses %1 of %n validation row, but so few cannot show whether it memorises.</source>
        <comment>It misses %1 of %n validation rows, but so few cannot show whether it memorises.</comment>
        <translation>
            <numerusform>%n 个验证样本中它答错了 %1 个，但样本太少，看不出是否过拟合。</numerusform>
        </translation>
    </message>
    <message>
        <source>A whole epoch passed without a mistake, so the rule has nothing left to change.</source>
        <translation>整整一轮都没有出错，所以这条规则已没有什么可改的了。</translation>
    </message>
    <message>
        <source>The loss is below the goal of %1, but that goal asks little: %2.</source>
        <translation>损失已低于达标线 %1，但这条线要求很低：%2。</translation>
    </message>
    <message>
        <source>The loss is below the goal of %1, and every training row is right.</source>
        <translation>损失已低于达标线 %1，且所有训练样本都答对了。</translation>
    </message>
    <message>
        <source>The loss is below the goal of %1, and %2.</source>
        <translation>损失已低于达标线 %1，%2。</translation>
    </message>
    <message>
        <source>It is memorising: the RMSE is %1 on the training rows, but %2 on validation rows that it never saw.</source>
        <translation>它过拟合了：训练样本上的 RMSE 为 %1，在从未见过的验证样本上却是 %2。</translation>
    </message>
    <message numerus="yes">
        <source>It is memorising: %1, but it misses %2 of %n validation row that it never saw.</source>
        <comment>It is memorising: %1, but it misses %2 of %n validation rows that it never saw.</comment>
        <translation>
            <numerusform>它过拟合了：%1，但在 %n 个从未见过的验证样本中答错了 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop at epoch %1</source>
        <translation>在第 %1 轮停止</translation>
    </message>
    <message>
        <source>L2 penalty of %1</source>
        <translation>L2 惩罚取 %1</translation>
    </message>
    <message>
        <source>The last step gave numbers too large to hold, so the weights from before it are kept.</source>
        <translation>最后一步算出的数大得无法表示，所以保留了这一步之前的权重。</translation>
    </message>
    <message>
        <source>At rate %1 with momentum the steps overshoot by more than they correct, and the loss has grown to %2.</source>
        <translation>学习率为 %1 且带动量时，每一步冲过头的量比纠正的还多，损失已增大到 %2。</translation>
    </message>
    <message>
        <source>At rate %1 the steps overshoot by more than they correct, and the loss has grown to %2.</source>
        <translation>学习率为 %1 时，每一步冲过头的量比纠正的还多，损失已增大到 %2。</translation>
    </message>
    <message>
        <source>Large inputs make every step longer.</source>
        <translation>数值大的输入会使每一步都更大。</translation>
    </message>
    <message>
        <source>With the present weights, %1.</source>
        <translation>按当前的权重，%1。</translation>
    </message>
    <message>
        <source>At a rate of 0 no step changes anything.</source>
        <translation>学习率为 0 时，每一步都不会改变任何东西。</translation>
    </message>
    <message>
        <source>Use the pocket weights</source>
        <translation>使用口袋里的权重</translation>
    </message>
    <message>
        <source>Trying remedies would take too long here.</source>
        <translation>在这里尝试补救措施太耗时。</translation>
    </message>
    <message>
        <source>What was tried did not help, and the rest would take too long.</source>
        <translation>试过的措施没有帮助，其余的又太耗时。</translation>
    </message>
    <message>
        <source>What fitted them better only memorised, so the rest may be noise.</source>
        <translation>拟合得更好的做法都只是过拟合，所以剩下的误差可能是噪声。</translation>
    </message>
    <message numerus="yes">
        <source>The one remedy that was tried did not help enough.</source>
        <comment>None of the %n remedies tried helped enough.</comment>
        <translation>
            <numerusform>试过 %n 种补救措施，效果都不够好。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot train.</source>
        <translation>无法训练。</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>sign of the error</source>
        <translation>误差的符号</translation>
    </message>
    <message>
        <source>cancels out of the cross-entropy&apos;s gradient</source>
        <translation>在交叉熵的梯度中被约去</translation>
    </message>
    <message>
        <source>%1 is flat here, so the slope</source>
        <translation>%1 在这里是平的，所以斜率</translation>
    </message>
    <message>
        <source>y is above 0, so the slope</source>
        <translation>y 大于 0，所以斜率</translation>
    </message>
    <message>
        <source>y is not above 0, so the slope</source>
        <translation>y 不大于 0，所以斜率</translation>
    </message>
    <message>
        <source>Hebb</source>
        <translation>Hebb</translation>
    </message>
    <message>
        <source>y plays no part: target</source>
        <translation>与 y 无关：目标值</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>… and %1 more. Each update uses Σ δ × x over all of them.</source>
        <translation>……另有 %1 个。每次更新都使用对所有这些样本求出的 Σ δ × x。</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>口袋算法</translation>
    </message>
    <message numerus="yes">
        <source>%n row at once</source>
        <comment>%n rows at once</comment>
        <translation>
            <numerusform>同时用 %n 个样本</numerusform>
        </translation>
    </message>
    <message>
        <source>None: the answer is right, so nothing changes.</source>
        <translation>无：答案正确，所以什么都不变。</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>加权和</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>乘积</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>AND</translation>
    </message>
    <message>
        <source>and</source>
        <translation>且</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>OR</translation>
    </message>
    <message>
        <source>or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>Row %1 is written out. The others go the same way.</source>
        <translation>这里详细写出样本 %1，其余样本同理。</translation>
    </message>
    <message>
        <source>The table shows %1 of the %2 inputs.</source>
        <translation>输入共 %2 个，表中显示 %1 个。</translation>
    </message>
    <message>
        <source>The table shows %1 of the %2 weights and thresholds.</source>
        <translation>权重和阈值共 %2 个，表中显示 %1 个。</translation>
    </message>
    <message>
        <source>The table shows %1 of the %2 hidden neurons.</source>
        <translation>隐藏神经元共 %2 个，表中显示 %1 个。</translation>
    </message>
    <message>
        <source>The table shows %1 of the %2 outputs.</source>
        <translation>输出共 %2 个，表中显示 %1 个。</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>row</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>加权和</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>The sum is %1 above the threshold.</source>
        <translation>加权和比阈值高 %1。</translation>
    </message>
    <message>
        <source>The sum is %1 below the threshold.</source>
        <translation>加权和比阈值低 %1。</translation>
    </message>
    <message>
        <source>Edited by hand before this step.</source>
        <translation>这一步之前做过手工修改。</translation>
    </message>
    <message numerus="yes">
        <source>The batch has %n more row.</source>
        <comment>The batch has %n more rows.</comment>
        <translation>
            <numerusform>这一批还有 %n 个样本。</numerusform>
        </translation>
    </message>
    <message>
        <source>These weights go into the pocket.</source>
        <translation>这组权重放入口袋。</translation>
    </message>
    <message>
        <source>This step overflows, and is not taken.</source>
        <translation>这一步会溢出，所以没有执行。</translation>
    </message>
    <message>
        <source>The run goes on. The table ends after step %1, at its limit for a model and data of this size.</source>
        <translation>训练仍在继续。表格到第 %1 步为止，这是此规模的模型和数据所允许的上限。</translation>
    </message>
    <message numerus="yes">
        <source>The run goes on. The table ends after step %1, at its limit of %n line.</source>
        <comment>The run goes on. The table ends after step %1, at its limit of %n lines.</comment>
        <translation>
            <numerusform>训练仍在继续。表格到第 %1 步为止，已达 %n 行的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>g is minus the gradient.</source>
        <translation>g 是梯度的相反数。</translation>
    </message>
    <message>
        <source>(warming up)</source>
        <translation>（预热中）</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>恒假</translation>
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
        <translation>恒真</translation>
    </message>
    <message>
        <source>%1 gate</source>
        <translation>%1 门</translation>
    </message>
    <message>
        <source>An input&apos;s two values are too close for a threshold to part them. Code the inputs as 0 and 1 (--logic binary).</source>
        <translation>某个输入的两种取值太接近，阈值无法把它们分开。请把输入编码为 0 和 1（--logic binary）。</translation>
    </message>
    <message>
        <source>A threshold network is built from a truth table: up to %1 inputs of two values each, with every combination once.</source>
        <translation>阈值网络要根据真值表搭建：最多 %1 个输入，每个输入有两种取值，每种组合恰好出现一次。</translation>
    </message>
    <message>
        <source>A threshold network is built for a target of two classes.</source>
        <translation>搭建阈值网络要求目标值恰有两个类别。</translation>
    </message>
    <message>
        <source>Rows %1 give %2, but rows %3 give %4.</source>
        <translation>由样本 %1 得 %2，但由样本 %3 得 %4。</translation>
    </message>
    <message>
        <source>The bound is for one step neuron that sums its inputs, and two classes.</source>
        <translation>此上界只适用于对输入求和的单个阶跃神经元，且只有两个类别。</translation>
    </message>
    <message>
        <source>The bound is for the perceptron and pocket rules.</source>
        <translation>此上界只适用于感知机规则和口袋算法。</translation>
    </message>
    <message>
        <source>The bound is for a neuron without an undecided band.</source>
        <translation>此上界只适用于没有未定区间的神经元。</translation>
    </message>
    <message>
        <source>The bound needs one row for each step.</source>
        <translation>此上界要求每步只用一个样本。</translation>
    </message>
    <message>
        <source>The bound needs a threshold that learns.</source>
        <translation>此上界要求阈值参与学习。</translation>
    </message>
    <message>
        <source>The bound needs a start from zero weights and a zero threshold.</source>
        <translation>此上界要求权重和阈值都从 0 开始。</translation>
    </message>
    <message>
        <source>The bound needs a rate above 0.</source>
        <translation>此上界要求学习率大于 0。</translation>
    </message>
    <message>
        <source>The bound is for a run without edits.</source>
        <translation>此上界只适用于中途未经修改的训练。</translation>
    </message>
    <message numerus="yes">
        <source>With one column for its classes, the table passes the limit of %n cell.</source>
        <comment>With one column for its classes, the table passes the limit of %n cells.</comment>
        <translation>
            <numerusform>加上一列类别后，表格将超过 %n 个单元格的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>Classes come from one target column, or from columns of 0 and 1 with exactly one 1 in each row. Row %1 of %2 is not so.</source>
        <translation>类别要么来自一个目标列，要么来自若干个只含 0 和 1、且每行恰有一个 1 的列。%2的第 %1 行不符合这一要求。</translation>
    </message>
    <message numerus="yes">
        <source>These columns make %n input, and the limit is %1.</source>
        <comment>These columns make %n inputs, and the limit is %1.</comment>
        <translation>
            <numerusform>这些列会产生 %n 个输入，而上限是 %1 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These columns make %n cell, and the limit is %1.</source>
        <comment>These columns make %n cells, and the limit is %1.</comment>
        <translation>
            <numerusform>这些列会产生 %n 个单元格，而上限是 %1 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The words of %1 alone make %n input.</source>
        <comment>The words of %1 alone make %n inputs.</comment>
        <translation>
            <numerusform>仅%1列中的文字就会产生 %n 个输入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose fewer inputs.</source>
        <translation>请少选一些输入。</translation>
    </message>
    <message>
        <source>Column %1 is 1 for %2 and otherwise 0.</source>
        <translation>%1列取%2时记为 1，否则记为 0。</translation>
    </message>
    <message numerus="yes">
        <source>Column %1 is %n input, for its word.</source>
        <comment>Column %1 is %n inputs, one for each of its words.</comment>
        <translation>
            <numerusform>%1列变为 %n 个输入，每种文字取值对应一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 of column %2 holds %3, which is too large to compute with. Numbers must lie within ±%4.</source>
        <translation>%2列第 %1 行的值是 %3，太大了，无法计算。数值必须在 ±%4 以内。</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>它是空的</translation>
    </message>
    <message>
        <source>it holds row names</source>
        <translation>它是行名</translation>
    </message>
    <message>
        <source>it is named like an identifier</source>
        <translation>它的名称像是标识符</translation>
    </message>
    <message>
        <source>it holds names or free text</source>
        <translation>它是名称或自由文本</translation>
    </message>
    <message>
        <source>its text is different in every row</source>
        <translation>它每一行的文本都不同</translation>
    </message>
    <message>
        <source>it counts the rows</source>
        <translation>它只是行的序号</translation>
    </message>
    <message>
        <source>its long whole numbers look like identifiers</source>
        <translation>其中的长整数像是标识符</translation>
    </message>
    <message>
        <source>the file marks it as no input</source>
        <translation>文件标明它不是输入</translation>
    </message>
    <message>
        <source>it is made from other columns</source>
        <translation>它由其他列生成</translation>
    </message>
    <message>
        <source>it holds dates or times</source>
        <translation>它是日期或时间</translation>
    </message>
    <message>
        <source>it is nearly empty</source>
        <translation>它几乎是空的</translation>
    </message>
    <message>
        <source>it has only one word</source>
        <translation>它只有一种文字取值</translation>
    </message>
    <message numerus="yes">
        <source>There is no column %1. The table has %n column: %2.</source>
        <comment>There is no column %1. The table has %n columns: %2.</comment>
        <translation>
            <numerusform>没有%1这一列。表格共有 %n 列：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1 is chosen twice.</source>
        <translation>%1列被选了两次。</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>手绘数据</translation>
    </message>
    <message>
        <source>A truth table can grow to %1 inputs.</source>
        <translation>真值表最多可以增加到 %1 个输入。</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>A row needs one value for each input and each target.</source>
        <translation>样本的每个输入和每个目标值都需要一个值。</translation>
    </message>
    <message>
        <source>A row&apos;s values must be numbers within ±%1.</source>
        <translation>样本的值必须是 ±%1 以内的数。</translation>
    </message>
    <message>
        <source>These data have no such class.</source>
        <translation>这些数据中没有这个类别。</translation>
    </message>
    <message>
        <source>The inputs do not fit their column&apos;s words.</source>
        <translation>这些输入与所在列的文字取值不符。</translation>
    </message>
    <message>
        <source>The scaling or the held-out rows do not fit the data.</source>
        <translation>缩放方式或留出样本与数据不符。</translation>
    </message>
    <message>
        <source>The number of rows must be from %1 to %2, not %3.</source>
        <translation>样本数必须在 %1 到 %2 之间，不能是 %3。</translation>
    </message>
    <message>
        <source>The noise must be from 0 to 1, not %1.</source>
        <translation>噪声必须在 0 到 1 之间，不能是 %1。</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>非 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n column</source>
        <comment>%n columns</comment>
        <translation>
            <numerusform>%n 列</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a header, columns are matched by position. The training data have %1, or %2 without the target, but these rows have %3.</source>
        <translation>没有表头时，各列按位置对应。训练数据有 %1（不算目标值则为 %2 列），而这些样本有 %3 列。</translation>
    </message>
    <message>
        <source>Column %1 holds words such as %2, and the model needs numbers.</source>
        <translation>%1列含有%2之类的文字，而模型需要数值。</translation>
    </message>
    <message>
        <source>Column %1 needs a number, not %2.</source>
        <translation>%1列需要数值，不能是%2。</translation>
    </message>
    <message numerus="yes">
        <source>The model needs the column %1. These rows have %2.</source>
        <comment>The model needs the columns %1. These rows have %2.</comment>
        <translation>
            <numerusform>模型需要%1列，而这些样本只有%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Once their words are coded, these rows pass the limit of %n cell.</source>
        <comment>Once their words are coded, these rows pass the limit of %n cells.</comment>
        <translation>
            <numerusform>文字编码之后，这些样本将超过 %n 个单元格的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns are matched to the training data&apos;s by position.</source>
        <translation>各列按位置与训练数据的列对应。</translation>
    </message>
    <message numerus="yes">
        <source>Filled %n empty cell of column %1 with the mean of the training rows.</source>
        <comment>Filled %n empty cells of column %1 with the mean of the training rows.</comment>
        <translation>
            <numerusform>已用训练样本的平均值填补%1列的 %n 个空单元格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1 was not saved with the experiment, as it held identifiers or free text. Open the data file to use it.</source>
        <translation>%1列是标识符或自由文本，没有随实验一起保存。要使用它，请打开数据文件。</translation>
    </message>
    <message>
        <source>Column %1 is empty.</source>
        <translation>%1列是空的。</translation>
    </message>
    <message>
        <source>Classes cannot be chosen when the task is to regress.</source>
        <translation>任务为回归时不能选择类别。</translation>
    </message>
    <message>
        <source>The target %1 holds %2, such as %3, and cannot be fitted as a number. Classify it, or choose another target.</source>
        <translation>目标列%1含有 %2，例如%3，无法作为数值拟合。请改为分类，或另选目标列。</translation>
    </message>
    <message numerus="yes">
        <source>%n different word</source>
        <comment>%n different words</comment>
        <translation>
            <numerusform>%n 种不同的文字取值</numerusform>
        </translation>
    </message>
    <message>
        <source>it spells out the target</source>
        <translation>它直接给出了目标值</translation>
    </message>
    <message>
        <source>Every column is a target, so none is left as an input.</source>
        <translation>所有列都是目标值，没有剩下可作输入的列。</translation>
    </message>
    <message>
        <source>No column is fit to be an input: %1 is left out because %2.</source>
        <translation>没有适合作输入的列：%1未被使用，因为%2。</translation>
    </message>
    <message>
        <source>Column %1 is the target, so it cannot also be an input.</source>
        <translation>%1列是目标值，不能同时作为输入。</translation>
    </message>
    <message>
        <source>There is no class %1. Column %2 holds %3.</source>
        <translation>没有%1这个类别。%2列中有%3。</translation>
    </message>
    <message>
        <source>Class %1 is chosen twice.</source>
        <translation>类别%1被选了两次。</translation>
    </message>
    <message>
        <source>Choose at least two classes. Column %1 holds %2.</source>
        <translation>请至少选择两个类别。%1列中有%2。</translation>
    </message>
    <message>
        <source>Column %1 would make %2 classes, and the limit is %3.</source>
        <translation>%1列会产生 %2 个类别，而上限是 %3 个。</translation>
    </message>
    <message>
        <source>Is %1 a class? It stands only in the first row, which may be part of the header.</source>
        <translation>%1是一个类别吗？它只出现在第一行，而这一行可能是表头的一部分。</translation>
    </message>
    <message>
        <source>Name the classes to keep (--classes), or keep them all (--task classify).</source>
        <translation>请指定要保留的类别（--classes），或全部保留（--task classify）。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row of other classes.</source>
        <comment>Left out %n rows of other classes.</comment>
        <translation>
            <numerusform>已略去 %n 个属于其他类别的样本。</numerusform>
        </translation>
    </message>
    <message>
        <source>No rows are left: every row has an empty input.</source>
        <translation>没有剩下任何样本：每个样本都有空的输入。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row with an empty input.</source>
        <comment>Left out %n rows with an empty input.</comment>
        <translation>
            <numerusform>已略去 %n 个有空输入的样本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n empty cell is filled from the training rows.</source>
        <comment>%n empty cells are filled from the training rows.</comment>
        <translation>
            <numerusform>有 %n 个空单元格已根据训练样本填补。</numerusform>
        </translation>
    </message>
    <message>
        <source>it is empty in the rows in use</source>
        <translation>它在所用的样本中都是空的</translation>
    </message>
    <message>
        <source>Column %1 is empty in the rows in use.</source>
        <translation>%1列在所用的样本中都是空的。</translation>
    </message>
    <message numerus="yes">
        <source>Left out column %1: %2.</source>
        <comment>Left out columns %1, each because %2.</comment>
        <translation>
            <numerusform>已略去%1列，因为%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is only one class: %1 is %2 in every row in use. Classifying needs at least two: add rows, or choose another target.</source>
        <translation>只有一个类别：在所用的每个样本中，%1都是%2。分类至少需要两个类别，请添加样本或另选目标列。</translation>
    </message>
    <message>
        <source>Class %1 has no rows left.</source>
        <translation>类别%1已没有样本。</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>表格中没有样本。</translation>
    </message>
    <message>
        <source>The table has only one column, %1. It needs an input and a target, separated by commas, semicolons, tabs or spaces.</source>
        <translation>表格只有%1这一列。至少需要一个输入和一个目标值，用逗号、分号、制表符或空格隔开。</translation>
    </message>
    <message>
        <source>No rows are left: every row has an empty target.</source>
        <translation>没有剩下任何样本：每个样本的目标值都是空的。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row with an empty target.</source>
        <comment>Left out %n rows with an empty target.</comment>
        <translation>
            <numerusform>已略去 %n 个目标值为空的样本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1 is an input, though it counts the rows. If it only numbers them, leave it out.</source>
        <translation>%1列被用作输入，但它的值像是行的序号。如果它只是编号，请不要使用它。</translation>
    </message>
    <message>
        <source>Every column is empty or an identifier.</source>
        <translation>每一列都是空的或是标识符。</translation>
    </message>
    <message>
        <source>Which column is the target? The likeliest is %1, but it could be %2.</source>
        <translation>哪一列是目标值？最可能是%1，但也可能是%2。</translation>
    </message>
    <message>
        <source>Choose one as the target (--target).</source>
        <translation>请选一列作为目标值（--target）。</translation>
    </message>
    <message>
        <source>Took %1 as the target, though it could be %2 (--target).</source>
        <translation>已把%1作为目标值，不过也可能是%2（--target）。</translation>
    </message>
    <message>
        <source>Took %1 as the target, one column for each class, as they have one 1 in each row.</source>
        <translation>已把%1作为目标值，每列对应一个类别，因为它们每行恰有一个 1。</translation>
    </message>
    <message>
        <source>The wide mark “%1” does not part cells. Type a plain “%2” in its place.</source>
        <translation>全角符号“%1”不能分隔单元格。请改用半角的“%2”。</translation>
    </message>
    <message numerus="yes">
        <source>The saved file keeps %n unused column that could be learned from: %1.</source>
        <comment>The saved file keeps %n unused columns that could be learned from: %1.</comment>
        <translation>
            <numerusform>保存的文件保留了 %n 个未使用但可供学习的列：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1 has a cell that could not be read. Correct it in the data file, and open that.</source>
        <translation>%1列有一个无法读取的单元格。请在数据文件中改正，再打开该文件。</translation>
    </message>
    <message>
        <source>%1 is no setting</source>
        <translation>%1不是一项设置</translation>
    </message>
    <message>
        <source>a remedy has no settings, or too many</source>
        <translation>某个补救措施没有设置，或设置过多</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>页面%1：%2</translation>
    </message>
    <message>
        <source>“%1” is a students&apos; copy already.</source>
        <translation>“%1”已经是学生版了。</translation>
    </message>
    <message>
        <source>“%1” has no goals, so there would be nothing to mark.</source>
        <translation>“%1”中没有任务，所以没有可批改的内容。</translation>
    </message>
    <message>
        <source>%1 for marking</source>
        <translation>%1 教师版</translation>
    </message>
    <message>
        <source>%1 for students</source>
        <translation>%1 学生版</translation>
    </message>
    <message>
        <source>“%1” may be theirs.</source>
        <translation>“%1”可能是该生的答卷。</translation>
    </message>
    <message>
        <source>The name was typed as %1.</source>
        <translation>输入的姓名是%1。</translation>
    </message>
    <message>
        <source>The id was typed as %1.</source>
        <translation>输入的学号是%1。</translation>
    </message>
    <message>
        <source>This hand-in has no place on the class list.</source>
        <translation>这份答卷在学生名单中找不到对应的人。</translation>
    </message>
    <message>
        <source>That is the students&apos; copy, which has no key. Mark with the copy that you kept.</source>
        <translation>这是不含答案的学生版。请用你保管的教师版批改。</translation>
    </message>
    <message>
        <source>Your copy cannot be set up with its numbers: %1</source>
        <translation>无法用它的题目数值配置你的教师版：%1</translation>
    </message>
    <message>
        <source>Its work needs more memory than there is.</source>
        <translation>重现其中的操作所需的内存超出了可用内存。</translation>
    </message>
    <message>
        <source>The hand-in is damaged: %1</source>
        <translation>答卷已损坏：%1</translation>
    </message>
    <message>
        <source>it is cut short, or is not in the form that Neuron Lab writes</source>
        <translation>它不完整，或不是 Neuron Lab 写出的格式</translation>
    </message>
    <message>
        <source>The hand-in is from a later version. Update Neuron Lab to mark it.</source>
        <translation>这份答卷来自更新的版本。请更新 Neuron Lab 后再批改。</translation>
    </message>
    <message>
        <source>it has no id</source>
        <translation>它没有学号</translation>
    </message>
    <message>
        <source>There are more than %1 files. Choose the folder that holds just the hand-ins.</source>
        <translation>文件超过了 %1 个。请选择只存放答卷的文件夹。</translation>
    </message>
    <message>
        <source>It is an archive. Unpack it, and mark again.</source>
        <translation>这是压缩包。请解压后重新批改。</translation>
    </message>
    <message>
        <source>It is not a hand-in.</source>
        <translation>这不是答卷。</translation>
    </message>
    <message>
        <source>No hand-in was found.</source>
        <translation>没有找到答卷。</translation>
    </message>
    <message>
        <source>All is right.</source>
        <translation>全部正确。</translation>
    </message>
    <message>
        <source>To look at</source>
        <translation>需要留意</translation>
    </message>
    <message>
        <source>Files that were not marked</source>
        <translation>未批改的文件</translation>
    </message>
    <message>
        <source>Students with no marks</source>
        <translation>没有成绩的学生</translation>
    </message>
    <message>
        <source>with this line, the students&apos; copy would show how %1 is worked out. Use only the drawn numbers here</source>
        <translation>有了这一行，学生版就会泄露%1的算法。这里请只使用抽取的数</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>Write the page&apos;s text here, in **Markdown**.</source>
        <translation>在这里用 **Markdown** 写本页的正文。</translation>
    </message>
    <message>
        <source>its text is cut short or is not JSON, near line %1</source>
        <translation>它的文本在第 %1 行附近中断，或不是 JSON</translation>
    </message>
    <message>
        <source>it is of another kind</source>
        <translation>它是另一种文件</translation>
    </message>
    <message>
        <source>there is no format 0</source>
        <translation>不存在格式 0</translation>
    </message>
    <message>
        <source>“%1” was not saved: %2.</source>
        <translation>“%1”未能保存：%2。</translation>
    </message>
    <message>
        <source>This experiment cannot be saved: %1.</source>
        <translation>无法保存此实验：%1。</translation>
    </message>
    <message>
        <source>This experiment is too large to be saved.</source>
        <translation>此实验太大，无法保存。</translation>
    </message>
    <message>
        <source>“%1” is damaged, or is not a Neuron Lab experiment: %2</source>
        <translation>“%1”已损坏，或不是 Neuron Lab 实验：%2</translation>
    </message>
    <message>
        <source>“%1” is too large to open here. The limits are %2 rows, %3 cells and %4 MB.</source>
        <translation>“%1”太大，无法在这里打开。上限是 %2 个样本、%3 个单元格和 %4 MB。</translation>
    </message>
    <message>
        <source>it is a folder. Pick another name</source>
        <translation>它是文件夹。请另取一个名称</translation>
    </message>
    <message>
        <source>the file there is from a newer version of Neuron Lab, and is left as it is. Pick another name</source>
        <translation>那里已有的文件来自更新版本的 Neuron Lab，已保持原样。请另取一个名称</translation>
    </message>
    <message>
        <source>the file there is damaged or cannot be read, and is left as it is. Pick another name</source>
        <translation>那里已有的文件已损坏或无法读取，已保持原样。请另取一个名称</translation>
    </message>
    <message>
        <source>not all of it could be written, so the disk may be full. Any earlier file of that name is left as it was</source>
        <translation>未能完整写入，磁盘可能已满。如果原来有同名文件，它仍保持原样</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>a network has no layers, or too many</source>
        <translation>某个网络没有层，或层数过多</translation>
    </message>
    <message>
        <source>a hidden layer has a size or an activation that it cannot have</source>
        <translation>某个隐藏层的大小或激活函数不合要求</translation>
    </message>
    <message>
        <source>a network&apos;s inputs and outputs do not fit the data</source>
        <translation>某个网络的输入和输出与数据不符</translation>
    </message>
    <message>
        <source>a network lacks a finite number for each weight and threshold</source>
        <translation>某个网络的权重和阈值并非都是有限的数</translation>
    </message>
    <message>
        <source>an edit does not fit the network, or is out of range</source>
        <translation>某次修改与网络不符，或超出范围</translation>
    </message>
    <message>
        <source>a setting in force is out of range</source>
        <translation>某项当前设置超出范围</translation>
    </message>
    <message>
        <source>the settings in force do not fit each other</source>
        <translation>当前的各项设置互相冲突</translation>
    </message>
    <message>
        <source>the soft targets are out of range, or do not fit the rule</source>
        <translation>软目标值超出范围，或与规则不符</translation>
    </message>
    <message>
        <source>the optimiser&apos;s state does not fit the network</source>
        <translation>优化器的状态与网络不符</translation>
    </message>
    <message>
        <source>the pocket does not fit the rule or the network</source>
        <translation>口袋与规则或网络不符</translation>
    </message>
    <message>
        <source>the counts of steps, epochs and updates do not fit each other</source>
        <translation>步数、轮数和更新次数互相对不上</translation>
    </message>
    <message>
        <source>the epoch&apos;s order does not fit the rows</source>
        <translation>本轮的样本顺序与样本不符</translation>
    </message>
    <message>
        <source>the run is past its limit, yet has not stopped</source>
        <translation>训练已超过上限，却没有停止</translation>
    </message>
    <message>
        <source>the run remembers an epoch that it has not reached</source>
        <translation>训练记录了尚未到达的某一轮</translation>
    </message>
    <message>
        <source>the curves do not fit the run</source>
        <translation>曲线与训练不符</translation>
    </message>
    <message>
        <source>an epoch of the curves is out of place or out of range</source>
        <translation>曲线中的某一轮位置不对或超出范围</translation>
    </message>
    <message>
        <source>an edit is marked outside the curves</source>
        <translation>某次修改标在了曲线之外</translation>
    </message>
    <message>
        <source>the digits shown are out of range</source>
        <translation>显示的位数超出范围</translation>
    </message>
    <message>
        <source>softmax is set for the hidden layers</source>
        <translation>隐藏层被设为 softmax</translation>
    </message>
    <message>
        <source>the edits&apos; steps are out of order</source>
        <translation>各次修改的步数顺序不对</translation>
    </message>
    <message>
        <source>the network has another shape than it started with</source>
        <translation>网络的结构与开始时不同</translation>
    </message>
    <message>
        <source>the table&apos;s columns differ in length</source>
        <translation>表格各列的长度不同</translation>
    </message>
    <message>
        <source>a cell of the table is neither a finite number nor one of its column&apos;s words</source>
        <translation>表格的某个单元格既不是有限的数，也不是所在列的文字取值</translation>
    </message>
    <message>
        <source>a column&apos;s canvas is out of range</source>
        <translation>某一列的画布超出范围</translation>
    </message>
    <message>
        <source>the table is empty</source>
        <translation>表格是空的</translation>
    </message>
    <message>
        <source>the picture does not fit the table</source>
        <translation>图像与表格不符</translation>
    </message>
    <message>
        <source>a column in use is missing, unreadable or used twice</source>
        <translation>所用的某一列缺失、无法读取或被用了两次</translation>
    </message>
    <message>
        <source>a target to fit holds words</source>
        <translation>要拟合的目标值中含有文字</translation>
    </message>
    <message>
        <source>the targets and the classes do not fit the task</source>
        <translation>目标值和类别与任务不符</translation>
    </message>
    <message>
        <source>there are no inputs, or more than the limits</source>
        <translation>没有输入，或输入超过上限</translation>
    </message>
    <message>
        <source>an input&apos;s word does not fit its column</source>
        <translation>某个输入的文字取值与所在列不符</translation>
    </message>
    <message>
        <source>more cells are empty than there can be</source>
        <translation>空单元格多得超出了可能的数量</translation>
    </message>
    <message>
        <source>a class is named twice</source>
        <translation>某个类别被指定了两次</translation>
    </message>
    <message>
        <source>a row in use is of none of the classes</source>
        <translation>所用的某个样本不属于任何类别</translation>
    </message>
    <message>
        <source>a target in use is empty or too large</source>
        <translation>所用的某个目标值为空或过大</translation>
    </message>
    <message>
        <source>the share of rows to hold out is not from 0 to 1</source>
        <translation>留出样本的比例不在 0 到 1 之间</translation>
    </message>
    <message>
        <source>the held-out rows do not fit the data</source>
        <translation>留出样本与数据不符</translation>
    </message>
    <message>
        <source>the derived inputs do not fit the data</source>
        <translation>派生输入与数据不符</translation>
    </message>
    <message>
        <source>the scaling does not fit the data</source>
        <translation>缩放方式与数据不符</translation>
    </message>
    <message>
        <source>a number of the scaling is out of range</source>
        <translation>缩放用的某个数超出范围</translation>
    </message>
    <message>
        <source>the rows left out do not fit the table</source>
        <translation>略去的样本与表格不符</translation>
    </message>
    <message>
        <source>“%1” cannot be written: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
    <message numerus="yes">
        <source>The arithmetic overflows in %n row, so no prediction stands there.</source>
        <comment>The arithmetic overflows in %n rows, so no prediction stands there.</comment>
        <translation>
            <numerusform>有 %n 个样本的运算溢出，所以没有预测值。</numerusform>
        </translation>
    </message>
    <message>
        <source>Long numbers are rounded to four digits.</source>
        <translation>位数较多的数已舍入到四位有效数字。</translation>
    </message>
    <message>
        <source>PyTorch trains by following a gradient, and this rule follows none. Choose the delta rule or backpropagation, with an activation that has a slope, such as the sigmoid.</source>
        <translation>PyTorch 沿梯度训练，而这条规则不用梯度。请选择 δ 规则或反向传播，并使用有斜率的激活函数，例如 sigmoid。</translation>
    </message>
    <message>
        <source>A script holds its rows, and has room for %1 numbers. These rows have %2.</source>
        <translation>脚本内含样本，最多容纳 %1 个数，而这些样本有 %2 个。</translation>
    </message>
    <message>
        <source>The run was edited after step %1, and a script trains from the start with one set of settings and rows. Restart the run, which keeps the present ones.</source>
        <translation>这次训练在第 %1 步之后做过修改，而脚本只能用同一套设置和样本从头训练。请重新开始训练，当前的设置和样本会保留。</translation>
    </message>
    <message>
        <source>The run overflows at step %1, so it has no numbers to repeat. Lower the rate.</source>
        <translation>训练在第 %1 步溢出，所以没有可重现的数值。请降低学习率。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>文件超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>“%1” is a folder. Choose a file in it.</source>
        <translation>“%1”是文件夹。请选择其中的文件。</translation>
    </message>
    <message>
        <source>the file there cannot be replaced. If another program such as Excel has it open, close it there</source>
        <translation>无法替换那里已有的文件。如果它正在 Excel 等其他程序中打开，请先在那里关闭</translation>
    </message>
    <message>
        <source>%1. The older files are in “%2”</source>
        <translation>%1。原有的文件在“%2”中</translation>
    </message>
    <message>
        <source>it is a file, and a folder is needed</source>
        <translation>它是文件，而这里需要文件夹</translation>
    </message>
    <message>
        <source>the folder above it is read-only</source>
        <translation>它的上级文件夹是只读的</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>无法创建该文件夹</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>它是文件夹</translation>
    </message>
    <message>
        <source>it is already there</source>
        <translation>它已存在</translation>
    </message>
    <message>
        <source>The file is a workbook or a zip archive, but is damaged or cut short. Save or download it again.</source>
        <translation>该文件是工作簿或 zip 压缩包，但已损坏或不完整。请重新保存或下载。</translation>
    </message>
    <message>
        <source>expected a range that rises, as in “%1”</source>
        <translation>应为从小到大的范围，例如“%1”</translation>
    </message>
    <message>
        <source>expected a name, = and its value, as in “%1”</source>
        <translation>应为名称、= 和它的值，例如“%1”</translation>
    </message>
    <message>
        <source>no numbers were found that meet every “require:” line</source>
        <translation>找不到满足所有“require:”行的数</translation>
    </message>
    <message>
        <source>expected 2 to 8 choices, with | between them</source>
        <translation>应为 2 到 8 个选项，用 | 隔开</translation>
    </message>
    <message>
        <source>expected a | and a remark after it</source>
        <translation>应有一个 |，后面跟评语</translation>
    </message>
    <message>
        <source>Not that number.</source>
        <translation>不是这个数。</translation>
    </message>
    <message>
        <source>data belong in a page</source>
        <translation>数据应放在页面中</translation>
    </message>
    <message>
        <source>before the first page, a lab block holds only a format, an id and “decimals: local”</source>
        <translation>第一页之前的 lab 块只能包含 format、id 和“decimals: local”</translation>
    </message>
    <message>
        <source>the goal %1 has a ? in place of its answer</source>
        <translation>任务%1的答案处是一个 ?</translation>
    </message>
    <message>
        <source>progress is kept by a page&apos;s id, or else its title, and another page is called %1</source>
        <translation>进度按页面的 id 记录，没有 id 则按标题，而另一页也叫%1</translation>
    </message>
    <message>
        <source>expected pairs of numbers, as in “%1”</source>
        <translation>应为成对的数，例如“%1”</translation>
    </message>
    <message numerus="yes">
        <source>expected %n number</source>
        <comment>expected %n numbers, with commas between</comment>
        <translation>
            <numerusform>应为 %n 个数，用英文逗号隔开</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” stands on line %2 already</source>
        <translation>“%1”已经在第 %2 行出现过</translation>
    </message>
    <message>
        <source>there is no “pinned:” curve to have this name</source>
        <translation>没有可以使用此名称的“pinned:”曲线</translation>
    </message>
    <message>
        <source>This link is cut short or damaged. Some programs break long links, so ask for it again, or for the file.</source>
        <translation>此链接不完整或已损坏。有些程序会截断长链接，请重新索要链接，或直接索要文件。</translation>
    </message>
    <message>
        <source>This is too large for a link: it takes %1 letters, and the limit is %2. Hand out a file instead.</source>
        <translation>内容太大，无法放进链接：需要 %1 个字符，而上限是 %2 个。请改为分发文件。</translation>
    </message>
    <message>
        <source>The course has no lesson with the id %1. The link may be for a newer version of Neuron Lab.</source>
        <translation>课程中没有 id 为%1的课。此链接可能适用于更新版本的 Neuron Lab。</translation>
    </message>
    <message>
        <source>A link can open only a file that is beside the web page, or in a folder below it.</source>
        <translation>链接只能打开与网页位于同一文件夹或其子文件夹中的文件。</translation>
    </message>
    <message>
        <source>This link is longer than the limit of %1 letters.</source>
        <translation>此链接超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>The link</source>
        <translation>该链接</translation>
    </message>
    <message>
        <source>This link names no experiment, lesson or file.</source>
        <translation>此链接没有指明任何实验、课件或文件。</translation>
    </message>
    <message>
        <source>The lesson %1 has no page %2.</source>
        <translation>课件%1中没有页面%2。</translation>
    </message>
    <message>
        <source>There is no file “%1”, and it is not a built-in name (%2).</source>
        <translation>文件“%1”不存在，它也不是内置数据的名称（%2）。</translation>
    </message>
    <message>
        <source>The rows and the noise can be set only for generated data (%1), not for “%2”.</source>
        <translation>只有生成的数据（%1）才能设置样本数和噪声，“%2”不行。</translation>
    </message>
    <message>
        <source>“%1” is built in. A sheet, a separator or an encoding can be named only for a file.</source>
        <translation>“%1”是内置数据。只有文件才能指定工作表、分隔符或编码。</translation>
    </message>
    <message>
        <source>the values of attribute %1 open with {, and no } closes them.</source>
        <translation>属性%1的取值以 { 开始，却没有 } 结束。</translation>
    </message>
    <message>
        <source>attribute %1 has the type %2. Only numeric, nominal, string and date attributes can be read.</source>
        <translation>属性%1的类型是%2。只能读取 numeric、nominal、string 和 date 类型的属性。</translation>
    </message>
    <message>
        <source>the row opens with {, and no } closes it.</source>
        <translation>这一行以 { 开始，却没有 } 结束。</translation>
    </message>
    <message>
        <source>%1 is not an attribute&apos;s number, from 0 to %2.</source>
        <translation>%1不是属性的编号（0 到 %2）。</translation>
    </message>
    <message numerus="yes">
        <source>the row has too few values for %n attribute.</source>
        <comment>the row has too few values for %n attributes.</comment>
        <translation>
            <numerusform>属性有 %n 个，这一行的值太少。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the row has too many values for %n attribute.</source>
        <comment>the row has too many values for %n attributes.</comment>
        <translation>
            <numerusform>属性有 %n 个，这一行的值太多。</numerusform>
        </translation>
    </message>
    <message>
        <source>The ARFF file has no @data line, and so no rows.</source>
        <translation>ARFF 文件中没有 @data 行，所以没有样本。</translation>
    </message>
    <message>
        <source>%1 stands where @attribute or @data should.</source>
        <translation>应为 @attribute 或 @data 的位置上出现了%1。</translation>
    </message>
    <message>
        <source>@data comes before any @attribute.</source>
        <translation>@data 之前没有任何 @attribute。</translation>
    </message>
    <message>
        <source>%1 is not among the values that attribute %2 declares. Letter case counts.</source>
        <translation>%1不在属性%2声明的取值中。注意区分大小写。</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1.</source>
        <translation>表格超过了 %1的上限。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell</source>
        <comment>%n cells</comment>
        <translation>
            <numerusform>%n 个单元格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table has more than the limit of %n column.</source>
        <comment>The table has more than the limit of %n columns.</comment>
        <translation>
            <numerusform>表格超过了 %n 列的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 MB of text.</source>
        <translation>表格的文本超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>Lines %1 and %2 have the same id, %3.</source>
        <translation>第 %1 行和第 %2 行的学号相同，都是%3。</translation>
    </message>
    <message>
        <source>A class list has 1 to %1 students, each on a line, and this one has %2.</source>
        <translation>学生名单应有 1 到 %1 名学生，每人一行，而这份名单有 %2 名。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save it as “CSV UTF-8”, or as a workbook.</source>
        <translation>这不是 UTF-8 文本。请把它保存为“CSV UTF-8”或工作簿。</translation>
    </message>
    <message>
        <source>In column %1, spellings such as %2 count as one.</source>
        <translation>在%1列中，%2之类的不同写法算作同一个值。</translation>
    </message>
    <message>
        <source>%1 could mean %2 or %3. Save the numbers with one kind of decimal mark and no thousands separators.</source>
        <translation>%1可能表示 %2，也可能表示 %3。保存数值时请只用一种小数点，并且不要加千位分隔符。</translation>
    </message>
    <message>
        <source>%1 is read as %2.</source>
        <translation>%1被读作 %2。</translation>
    </message>
    <message>
        <source>Numbers are read with a decimal comma.</source>
        <translation>读取数值时把逗号当作小数点。</translation>
    </message>
    <message>
        <source>Column %1 is read without its %2 sign.</source>
        <translation>读取%1列时去掉了 %2 符号。</translation>
    </message>
    <message>
        <source>Several tabs in a row are read as one.</source>
        <translation>连续的多个制表符按一个处理。</translation>
    </message>
    <message>
        <source>titles, units or remarks</source>
        <translation>标题、单位或说明</translation>
    </message>
    <message>
        <source>A cell that holds a %1 must stand in quotation marks.</source>
        <translation>含有%1的单元格必须用引号括起来。</translation>
    </message>
    <message>
        <source>Write ? for a cell that has no value.</source>
        <translation>没有值的单元格请写 ?。</translation>
    </message>
    <message>
        <source>An empty cell still needs its %1.</source>
        <translation>空单元格也需要%1。</translation>
    </message>
    <message numerus="yes">
        <source>Line %1, column %2: the row has %n cell, but the header has %3.</source>
        <comment>Line %1, column %2: the row has %n cells, but the header has %3.</comment>
        <translation>
            <numerusform>第 %1 行第 %2 列：这一行有 %n 个单元格，而表头有 %3 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1, column %2: the row has %n cell, but the other rows have %3.</source>
        <comment>Line %1, column %2: the row has %n cells, but the other rows have %3.</comment>
        <translation>
            <numerusform>第 %1 行第 %2 列：这一行有 %n 个单元格，而其他行有 %3 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out column %1 of the file: it has no name and is mostly empty.</source>
        <translation>已略去文件的第 %1 列：它没有名称，而且大部分是空的。</translation>
    </message>
    <message>
        <source>row names</source>
        <translation>行名</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>There is no header, so the columns are called x1, x2, …</source>
        <translation>没有表头，所以各列依次命名为 x1、x2……</translation>
    </message>
    <message>
        <source>The workbook is damaged: row %1 of the sheet cannot be read.</source>
        <translation>工作簿已损坏：无法读取工作表的第 %1 行。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n line of %1 (line %2).</source>
        <comment>Left out %n lines of %1 (line %2).</comment>
        <translation>
            <numerusform>已略去 %n 行%1（第 %2 行）。</numerusform>
        </translation>
    </message>
    <message>
        <source>full marks and weights</source>
        <translation>满分和权重</translation>
    </message>
    <message>
        <source>full marks</source>
        <translation>满分</translation>
    </message>
    <message>
        <source>further column names</source>
        <translation>额外的列名</translation>
    </message>
    <message>
        <source>totals or statistics</source>
        <translation>合计或统计值</translation>
    </message>
    <message>
        <source>Column %1 repeats the name %2, so it is called %3.</source>
        <translation>第 %1 列的名称%2重复了，所以改称%3。</translation>
    </message>
    <message>
        <source>The file is not a workbook, so it has no sheets (--sheet).</source>
        <translation>该文件不是工作簿，所以没有工作表（--sheet）。</translation>
    </message>
    <message>
        <source>The file has names for its columns, but no rows of data.</source>
        <translation>文件中只有列名，没有数据行。</translation>
    </message>
    <message>
        <source>The file is an old Excel workbook (.xls), or a workbook with a password. Save it as .xlsx without a password, or as CSV, and open that.</source>
        <translation>该文件是旧版 Excel 工作簿（.xls）或带密码的工作簿。请另存为不带密码的 .xlsx 或 CSV，再打开。</translation>
    </message>
    <message>
        <source>The file is compressed. Unpack it, and open what it holds.</source>
        <translation>该文件是压缩过的。请解压后打开其中的文件。</translation>
    </message>
    <message>
        <source>The file is a document or a picture, not a table. Save the data as CSV.</source>
        <translation>该文件是文档或图片，不是表格。请把数据保存为 CSV。</translation>
    </message>
    <message>
        <source>The file is a web page (HTML or XML), not a table. If it was downloaded, fetch the raw data file instead.</source>
        <translation>该文件是网页（HTML 或 XML），不是表格。如果它是下载来的，请改为下载原始数据文件。</translation>
    </message>
    <message>
        <source>The file is a student&apos;s hand-in, which is marked, not opened. To go on with your answers, open the lesson.</source>
        <translation>该文件是学生的答卷，只能批改，不能打开。要继续作答，请打开课件。</translation>
    </message>
    <message>
        <source>The file holds JSON, not a table. Save the data as CSV.</source>
        <translation>该文件的内容是 JSON，不是表格。请把数据保存为 CSV。</translation>
    </message>
    <message>
        <source>Line %1 is not %2 text. Name the file&apos;s encoding (--encoding), or save it again from a spreadsheet as “CSV UTF-8”.</source>
        <translation>第 %1 行不是 %2 文本。请指定文件的编码（--encoding），或在电子表格软件中把它另存为“CSV UTF-8”。</translation>
    </message>
    <message numerus="yes">
        <source>The workbook has more than the limit of %n sheet.</source>
        <comment>The workbook has more than the limit of %n sheets.</comment>
        <translation>
            <numerusform>工作簿超过了 %n 张工作表的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is an OpenDocument file, such as .ods. Save the sheet as .xlsx or CSV, and open that.</source>
        <translation>该文件是 OpenDocument 文件（例如 .ods）。请把工作表另存为 .xlsx 或 CSV，再打开。</translation>
    </message>
    <message>
        <source>The file is a binary workbook (.xlsb). Save it as .xlsx or CSV, and open that.</source>
        <translation>该文件是二进制工作簿（.xlsb）。请另存为 .xlsx 或 CSV，再打开。</translation>
    </message>
    <message>
        <source>The file is a zip archive or a document, and no .xlsx workbook. Unpack it or save its table as CSV, and open that.</source>
        <translation>该文件是 zip 压缩包或文档，不是 .xlsx 工作簿。请解压，或把其中的表格保存为 CSV，再打开。</translation>
    </message>
    <message>
        <source>There is no sheet %1. The workbook has %2.</source>
        <translation>没有%1这张工作表。工作簿中有%2。</translation>
    </message>
    <message>
        <source>Cell %1 holds a formula that was saved without its result. Open the workbook in a spreadsheet, and save it again.</source>
        <translation>单元格 %1 中的公式保存时没有带上结果。请用电子表格软件打开工作簿，再保存一次。</translation>
    </message>
    <message>
        <source>The workbook is empty.</source>
        <translation>工作簿是空的。</translation>
    </message>
    <message>
        <source>Read the sheet %1. The workbook also has %2.</source>
        <translation>已读取工作表%1。工作簿中还有%2。</translation>
    </message>
    <message>
        <source>The sheet %1 is empty.</source>
        <translation>工作表%1是空的。</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>activation</comment>
        <translation>阶跃</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoid</translation>
    </message>
    <message>
        <source>Tanh</source>
        <translation>Tanh</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation>ReLU</translation>
    </message>
    <message>
        <source>Leaky ReLU</source>
        <translation>Leaky ReLU</translation>
    </message>
    <message>
        <source>A leaky ReLU passes a number above 0 on as it is, and multiplies any other by 0.01.</source>
        <translation>Leaky ReLU 把大于 0 的数原样传出，其余的数乘以 0.01。</translation>
    </message>
    <message>
        <source>±1 sigmoid</source>
        <translation>±1 sigmoid</translation>
    </message>
    <message>
        <source>The bipolar sigmoid is 2 ÷ (1 + exp(−net)) − 1.</source>
        <translation>双极性 sigmoid 为 2 ÷ (1 + exp(−net)) − 1。</translation>
    </message>
    <message>
        <source>The inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>The targets</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Type the inputs of at least one row.</source>
        <translation>请至少填写一个样本的输入。</translation>
    </message>
    <message numerus="yes">
        <source>There is %n row of inputs, and %1 of targets.</source>
        <comment>There are %n rows of inputs, and %1 of targets.</comment>
        <translation>
            <numerusform>输入有 %n 行，而目标值有 %1 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your exercise</source>
        <translation>你的习题</translation>
    </message>
    <message>
        <source>%1: this is too long to be typed. Open it as a file.</source>
        <translation>%1：内容太长，不适合直接输入。请作为文件打开。</translation>
    </message>
    <message>
        <source>%1: %2 is not a number.</source>
        <translation>%1：%2不是数。</translation>
    </message>
    <message numerus="yes">
        <source>%1: line %2 has %n number, and the first has %3.</source>
        <comment>%1: line %2 has %n numbers, and the first has %3.</comment>
        <translation>
            <numerusform>%1：第 %2 行有 %n 个数，而第一行有 %3 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The weights of layer %1</source>
        <translation>第 %1 层的权重</translation>
    </message>
    <message numerus="yes">
        <source>%1: each neuron needs %n weight, one for each of its inputs, and has %2.</source>
        <comment>%1: each neuron needs %n weights, one for each of its inputs, and has %2.</comment>
        <translation>
            <numerusform>%1：每个神经元需要 %n 个权重（每个输入一个），现在却有 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your book may have rows and columns the other way round: see the list above the boxes.</source>
        <translation>你的教材可能把行和列反过来写了，请看输入框上方的列表。</translation>
    </message>
    <message>
        <source>The biases of layer %1</source>
        <translation>第 %1 层的偏置</translation>
    </message>
    <message>
        <source>The thresholds of layer %1</source>
        <translation>第 %1 层的阈值</translation>
    </message>
    <message numerus="yes">
        <source>%1: there are %2, for %n neuron.</source>
        <comment>%1: there are %2, for %n neurons.</comment>
        <translation>
            <numerusform>%1：填了 %2 个，而神经元有 %n 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The targets call for %n output, and the last layer has %1.</source>
        <comment>The targets call for %n outputs, and the last layer has %1.</comment>
        <translation>
            <numerusform>目标值要求有 %n 个输出，而最后一层有 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The network view needs more than one neuron.</source>
        <translation>network 视图需要不止一个神经元。</translation>
    </message>
    <message>
        <source>The proof view needs one neuron, and classes.</source>
        <translation>proof 视图需要单个神经元和分类数据。</translation>
    </message>
    <message>
        <source>The gates view needs one neuron, on a gate of two inputs.</source>
        <translation>gates 视图需要单个神经元，且数据是两个输入的逻辑门。</translation>
    </message>
    <message>
        <source>The images view needs data that are images, such as digits.</source>
        <translation>images 视图需要图像数据，例如 digits。</translation>
    </message>
    <message>
        <source>The pad view needs images in classes, such as digits.</source>
        <translation>pad 视图需要带类别的图像，例如 digits。</translation>
    </message>
    <message>
        <source>The hidden view needs a hidden layer.</source>
        <translation>hidden 视图需要隐藏层。</translation>
    </message>
    <message>
        <source>The confusion view needs classes.</source>
        <translation>confusion 视图需要分类数据。</translation>
    </message>
    <message>
        <source>The practice view needs one neuron, or a small network that has slopes.</source>
        <translation>practice 视图需要单个神经元，或有斜率的小网络。</translation>
    </message>
    <message>
        <source>The chain view needs activations with a slope.</source>
        <translation>chain 视图需要有斜率的激活函数。</translation>
    </message>
    <message>
        <source>The slope view needs activations with a slope.</source>
        <translation>slope 视图需要有斜率的激活函数。</translation>
    </message>
    <message>
        <source>The accuracy view needs classes.</source>
        <translation>accuracy 视图需要分类数据。</translation>
    </message>
    <message>
        <source>The gradients view needs activations with a slope.</source>
        <translation>gradients 视图需要有斜率的激活函数。</translation>
    </message>
    <message>
        <source>The rate finder needs activations with a slope.</source>
        <translation>学习率查找器需要有斜率的激活函数。</translation>
    </message>
    <message>
        <source>%1 cannot be measured. These can: %2, parameter N, w1, w2 and so on</source>
        <translation>%1无法度量。可以度量的有：%2、parameter N、w1、w2 等</translation>
    </message>
    <message>
        <source>%1 is no condition. Compare a measure, as in “wrong = 0”, or use one of: %2</source>
        <translation>%1不是条件。请比较某个量，例如“wrong = 0”，或使用以下之一：%2</translation>
    </message>
    <message>
        <source>%1 is none of these functions: %2</source>
        <translation>%1不是以下任何一个函数：%2</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>更新次数</translation>
    </message>
    <message>
        <source>%1 needs a coming step of gradient descent</source>
        <translation>%1要求接下来有一步梯度下降</translation>
    </message>
    <message>
        <source>%1 needs a small network with a hidden layer</source>
        <translation>%1需要带隐藏层的小网络</translation>
    </message>
    <message>
        <source>%1 needs plain descent on one row</source>
        <translation>%1需要每步一个样本的普通梯度下降</translation>
    </message>
    <message numerus="yes">
        <source>the run has not stopped after %n step. Give it a limit, as in “epochs: 200”</source>
        <comment>the run has not stopped after %n steps. Give it a limit, as in “epochs: 200”</comment>
        <translation>
            <numerusform>训练了 %n 步仍未停止。请给它设个上限，例如“epochs: 200”</numerusform>
        </translation>
    </message>
    <message>
        <source>expected one of %1, not %2</source>
        <translation>应为 %1 之一，不能是%2</translation>
    </message>
    <message>
        <source>a race has no one run to predict</source>
        <translation>竞赛中没有唯一的一次训练可供预测</translation>
    </message>
    <message>
        <source>only a single neuron&apos;s output can be predicted</source>
        <translation>只能预测单个神经元的输出</translation>
    </message>
    <message>
        <source>only a single neuron&apos;s weights can be predicted</source>
        <translation>只能预测单个神经元的权重</translation>
    </message>
    <message>
        <source>Not quite. Think again, take a hint, or run it and see.</source>
        <translation>还不太对。再想想，看看提示，或者训练一下看看结果。</translation>
    </message>
    <message>
        <source>The goal %1 is met before the student does anything.</source>
        <translation>学生还什么都没做，任务%1就已完成。</translation>
    </message>
    <message>
        <source>Move %1 of the solution fails: %2.</source>
        <translation>解法的第 %1 个操作失败：%2。</translation>
    </message>
    <message>
        <source>The goal %1 has no solution yet. Press “Record a solution” in the editor, or write “solution:” lines.</source>
        <translation>任务%1还没有解法。请在编辑器中按“录制解法”，或写上“solution:”行。</translation>
    </message>
    <message>
        <source>The goal %1 is not met by the solution.</source>
        <translation>解法没有完成任务%1。</translation>
    </message>
    <message>
        <source>Some of its drawn numbers are refused at %1</source>
        <translation>抽取到的某些数值不被接受，位置在%1</translation>
    </message>
    <message>
        <source>expected a gate&apos;s name or its four outputs, such as xor or 0110, not %1</source>
        <translation>应为逻辑门的名称或它的四个输出，例如 xor 或 0110，不能是%1</translation>
    </message>
    <message>
        <source>Close. Keep more digits as you work.</source>
        <translation>很接近了。计算时请多保留几位。</translation>
    </message>
    <message>
        <source>You left out the bias. Add it to the products.</source>
        <translation>你漏掉了偏置。要把它和各个乘积加在一起。</translation>
    </message>
    <message>
        <source>You put the threshold into the sum. Compare the two afterwards instead.</source>
        <translation>你把阈值算进了加权和。应当求完和之后再与它比较。</translation>
    </message>
    <message>
        <source>You lost a minus sign. A negative product lowers the sum.</source>
        <translation>你丢了一个负号。负的乘积会使加权和变小。</translation>
    </message>
    <message>
        <source>You left out the inputs. Multiply each weight by its input first.</source>
        <translation>你漏掉了输入。每个权重要先乘以它的输入。</translation>
    </message>
    <message>
        <source>You left out the weights. Multiply each input by its weight first.</source>
        <translation>你漏掉了权重。每个输入要先乘以它的权重。</translation>
    </message>
    <message>
        <source>That is the sum, but this neuron does not add.</source>
        <translation>你算的是加权和，但这个神经元不做加法。</translation>
    </message>
    <message>
        <source>the threshold</source>
        <translation>θ</translation>
    </message>
    <message>
        <source>You left out the bias. Add it to the sum.</source>
        <translation>你漏掉了偏置。要把它加到加权和上。</translation>
    </message>
    <message>
        <source>You left out the threshold. Subtract it from the sum.</source>
        <translation>你漏掉了阈值。要从加权和中减去它。</translation>
    </message>
    <message>
        <source>You left out the activation.</source>
        <translation>你漏掉了激活函数。</translation>
    </message>
    <message>
        <source>Put the sum into the activation: %1.</source>
        <translation>把加权和代入激活函数：%1。</translation>
    </message>
    <message>
        <source>Put the sum less the threshold into the activation: %1.</source>
        <translation>把加权和减去阈值，再代入激活函数：%1。</translation>
    </message>
    <message>
        <source>A step neuron gives only %1 or 1.</source>
        <translation>阶跃神经元只会给出 %1 或 1。</translation>
    </message>
    <message>
        <source>That is the target. The output depends only on how the sum compares with %1.</source>
        <translation>你填的是目标值。输出只取决于加权和与 %1 比较的结果。</translation>
    </message>
    <message>
        <source>Compare the sum with %1 again, and mind the signs. The neuron fires on a sum above it.</source>
        <translation>请再把加权和与 %1 比较一次，注意正负号。加权和比它大时，神经元激发。</translation>
    </message>
    <message>
        <source>At a rate of 0, no weight can move.</source>
        <translation>学习率为 0 时，任何权重都不会变。</translation>
    </message>
    <message>
        <source>The output equals the target, so the error is 0 and nothing changes.</source>
        <translation>输出等于目标值，所以误差为 0，什么都不变。</translation>
    </message>
    <message>
        <source>You moved the bias the wrong way. Add its change: it rises for a row that needs a higher output.</source>
        <translation>你把偏置改反了方向。它的改变量要加上去：样本需要更高的输出时，偏置增大。</translation>
    </message>
    <message>
        <source>You moved the threshold the wrong way. Subtract its change: it falls for a row that needs a higher output, and rises for one that needs a lower.</source>
        <translation>你把阈值改反了方向。它的改变量要减去：样本需要更高的输出时阈值降低，需要更低的输出时阈值升高。</translation>
    </message>
    <message>
        <source>You reversed the sign. Hebb adds rate × target × x.</source>
        <translation>你把符号弄反了。Hebb 规则是加上学习率 × 目标值 × x。</translation>
    </message>
    <message>
        <source>You took the error as y − target. Take target − y instead.</source>
        <translation>你把误差算成了 y − 目标值。应取目标值 − y。</translation>
    </message>
    <message>
        <source>You left out the rate. Multiply each change by %1.</source>
        <translation>你漏掉了学习率。每个改变量都要乘以 %1。</translation>
    </message>
    <message>
        <source>You reversed the sign, and left out the rate of %1.</source>
        <translation>你把符号弄反了，还漏掉了学习率 %1。</translation>
    </message>
    <message>
        <source>%1 learns too, whatever the inputs are.</source>
        <translation>不论输入是什么，%1 也要参与学习。</translation>
    </message>
    <message>
        <source>That is the change. Add it to the old number.</source>
        <translation>你填的是改变量。要把它加到原来的数上。</translation>
    </message>
    <message>
        <source>Not all of these stay as they are.</source>
        <translation>这些数并非全都保持不变。</translation>
    </message>
    <message>
        <source>You left out the inputs. Multiply each change by that weight&apos;s own input, so an input of 0 changes nothing.</source>
        <translation>你漏掉了输入。每个改变量都要乘以该权重自己的输入，所以输入为 0 时权重不变。</translation>
    </message>
    <message>
        <source>You left out the activation&apos;s slope.</source>
        <translation>你漏掉了激活函数的斜率。</translation>
    </message>
    <message>
        <source>That uses target − y.</source>
        <translation>你用的是目标值 − y。</translation>
    </message>
    <message>
        <source>With outputs of −1 and +1, target − y is 2 or −2, not 1 or −1.</source>
        <translation>输出取 −1 和 +1 时，目标值 − y 是 2 或 −2，而不是 1 或 −1。</translation>
    </message>
    <message>
        <source>a drawing needs data that are images, and pairs of numbers from 0 to 1</source>
        <translation>手写需要图像数据，以及 0 到 1 之间成对的数</translation>
    </message>
    <message numerus="yes">
        <source>expected %n number, one for each input, but got %1</source>
        <comment>expected %n numbers, one for each input, but got %1</comment>
        <translation>
            <numerusform>应为 %n 个数（每个输入一个），实际却有 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is nothing that a solution can do. Use a setting, as in “%2”, or one of: %3</source>
        <translation>%1不是解法能做的操作。请使用一项设置，例如“%2”，或以下之一：%3</translation>
    </message>
    <message>
        <source>For each neuron, add up weight × input, add the bias, and put that into %1.</source>
        <translation>对每个神经元，把各个“权重 × 输入”相加，再加上偏置，然后代入 %1。</translation>
    </message>
    <message>
        <source>For each neuron, add up weight × input, subtract the threshold, and put that into %1.</source>
        <translation>对每个神经元，把各个“权重 × 输入”相加，再减去阈值，然后代入 %1。</translation>
    </message>
    <message>
        <source>You subtracted the bias. Add it instead.</source>
        <translation>你减去了偏置。应当加上它。</translation>
    </message>
    <message>
        <source>You added the threshold. Subtract it instead.</source>
        <translation>你加上了阈值。应当减去它。</translation>
    </message>
    <message>
        <source>You left out the activation. Put that number into %1.</source>
        <translation>你漏掉了激活函数。这个数还要代入 %1。</translation>
    </message>
    <message>
        <source>That uses the weights after their update. The way back uses the old ones: nothing changes until every %1 is known.</source>
        <translation>你用了更新之后的权重。反向时要用原来的权重：所有 %1 都求出之前，什么都不改。</translation>
    </message>
    <message>
        <source>You left out the path through %1.</source>
        <translation>你漏掉了经过 %1 的那条路径。</translation>
    </message>
    <message>
        <source>You took only the path through %1.</source>
        <translation>你只算了经过 %1 的那条路径。</translation>
    </message>
    <message>
        <source>You left out the weights. Each %1 comes back through the weight of its wire.</source>
        <translation>你漏掉了权重。每个 %1 传回来时都要乘以所经连线的权重。</translation>
    </message>
    <message>
        <source>The slope is %1.</source>
        <translation>斜率是 %1。</translation>
    </message>
    <message>
        <source>You left out the slope.</source>
        <translation>你漏掉了斜率。</translation>
    </message>
    <message>
        <source>You reversed the sign.</source>
        <translation>你把符号弄反了。</translation>
    </message>
    <message>
        <source>That multiplies by the output, not by the slope.</source>
        <translation>你乘的是输出，应当乘以斜率。</translation>
    </message>
    <message>
        <source>Each changes by %1 × %2 × its input. A %3 has the input %4.</source>
        <translation>每个改变量都是 %1 × %2 × 它的输入。%3的输入是 %4。</translation>
    </message>
    <message>
        <source>You left out the rate.</source>
        <translation>你漏掉了学习率。</translation>
    </message>
    <message>
        <source>You left out the input.</source>
        <translation>你漏掉了输入。</translation>
    </message>
    <message>
        <source>That is the new value. Give only the change, Δ.</source>
        <translation>你填的是新的值。只需给出改变量 Δ。</translation>
    </message>
    <message>
        <source>Work out the sum, with the bias. Type it, and press Enter.</source>
        <translation>算出加权和（含偏置），填好后按 Enter。</translation>
    </message>
    <message>
        <source>Work out the sum. Type it, and press Enter.</source>
        <translation>算出加权和，填好后按 Enter。</translation>
    </message>
    <message>
        <source>So what is the output y?</source>
        <translation>那么输出 y 是多少？</translation>
    </message>
    <message>
        <source>new %1</source>
        <translation>新的 %1</translation>
    </message>
    <message>
        <source>Now the new weights.</source>
        <translation>现在算新的权重。</translation>
    </message>
    <message>
        <source>The rate is %1.</source>
        <translation>学习率是 %1。</translation>
    </message>
    <message>
        <source>Cross-entropy is −ln of the share that the outputs give the right answer.</source>
        <translation>交叉熵是对输出分给正确答案的概率取 −ln。</translation>
    </message>
    <message>
        <source>The loss is ½ × (target − y)², added up over the outputs.</source>
        <translation>损失是 ½ × (目标值 − y)²，再对各个输出求和。</translation>
    </message>
    <message>
        <source>The loss is (target − y)², added up over the outputs.</source>
        <translation>损失是 (目标值 − y)²，再对各个输出求和。</translation>
    </message>
    <message>
        <source>You left out the ½.</source>
        <translation>你漏掉了 ½。</translation>
    </message>
    <message>
        <source>This loss has no ½.</source>
        <translation>你多乘了 ½。这个损失不带 ½。</translation>
    </message>
    <message>
        <source>That is one output&apos;s share. Add those of all.</source>
        <translation>你只算了一个输出的那一份。要把所有输出的都加起来。</translation>
    </message>
    <message>
        <source>Multiply the slopes along the way: from the neuron on to the loss, through the neuron, and into it.</source>
        <translation>把沿途的斜率相乘：从神经元到损失、经过神经元、进入神经元。</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>You reversed the sign. The slope says how the loss changes as the weight grows.</source>
        <translation>你把符号弄反了。斜率表示权重增大时损失如何变化。</translation>
    </message>
    <message>
        <source>Page %1 was worked with other numbers than this student gets from your copy.</source>
        <translation>第 %1 页作答时用的数值，与该生在你的教师版中应得的数值不同。</translation>
    </message>
    <message>
        <source>The work on page %1 takes too long to check, and has no points.</source>
        <translation>第 %1 页的操作检查起来太耗时，不计分。</translation>
    </message>
    <message>
        <source>Task</source>
        <comment>of an exercise</comment>
        <translation>题目</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>位数</translation>
    </message>
    <message>
        <source>inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>neuron</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>changes</source>
        <translation>改变量</translation>
    </message>
    <message>
        <source>after the step</source>
        <translation>这一步之后</translation>
    </message>
    <message>
        <source>wrong</source>
        <comment>a count of rows</comment>
        <translation>错分数</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>存入</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>You reversed the sign and left out the rate. Give the change the opposite sign, and multiply it by %1.</source>
        <translation>你把符号弄反了，还漏掉了学习率。改变量应取相反的符号，再乘以 %1。</translation>
    </message>
    <message>
        <source>You left this weight as it was. Add its change to it.</source>
        <translation>你没有改变这个权重。要给它加上改变量。</translation>
    </message>
    <message>
        <source>You gave only the change. Add it to the old number.</source>
        <translation>你只给出了改变量。要把它加到原来的数上。</translation>
    </message>
    <message>
        <source>You multiplied by target − y. Multiply by the target instead.</source>
        <translation>你乘的是目标值 − y。应当乘以目标值。</translation>
    </message>
    <message>
        <source>You multiplied by target − y. Multiply by its sign instead.</source>
        <translation>你乘的是目标值 − y。应当乘以它的符号。</translation>
    </message>
    <message>
        <source>You took target − y as 1 or −1. Take 2 or −2, as the outputs are −1 and +1.</source>
        <translation>你把目标值 − y 算成了 1 或 −1。输出是 −1 和 +1，所以应取 2 或 −2。</translation>
    </message>
    <message>
        <source>After the first update</source>
        <translation>第一次更新之后</translation>
    </message>
    <message>
        <source>Find the first step that changes anything.</source>
        <translation>找出第一个带来改变的步骤。</translation>
    </message>
    <message>
        <source>Let it fire instead.</source>
        <translation>应当让它激发。</translation>
    </message>
    <message>
        <source>Let it rest instead.</source>
        <translation>应当让它静息。</translation>
    </message>
    <message>
        <source>Count it as a mistake instead.</source>
        <translation>应当算作出错。</translation>
    </message>
    <message>
        <source>You let a tie fire.</source>
        <translation>你在持平时让神经元激发了。</translation>
    </message>
    <message>
        <source>You let a tie rest.</source>
        <translation>你在持平时让神经元静息了。</translation>
    </message>
    <message>
        <source>You gave the last weight. Give the one in the pocket instead.</source>
        <translation>你给出的是最后的权重。应当给出口袋里的权重。</translation>
    </message>
    <message>
        <source>The result, from the pocket</source>
        <translation>结果（取自口袋）</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Check each step. Each begins with the weights that the last one left.</source>
        <translation>请逐步检查。每一步都从上一步得到的权重开始。</translation>
    </message>
    <message>
        <source>You left out the last epoch, which changes nothing. Count it too.</source>
        <translation>你漏掉了没有任何改变的最后一轮。它也要算上。</translation>
    </message>
    <message>
        <source>You counted every step. Count only those that change anything.</source>
        <translation>你把每一步都算上了。只应计入带来改变的步骤。</translation>
    </message>
    <message numerus="yes">
        <source>Only %n exercise takes the same work. The later ones take more or less.</source>
        <comment>Only the first %n exercises take the same work. The later ones take more or less.</comment>
        <translation>
            <numerusform>只有前 %n 道习题的计算量相同，后面的有多有少。</numerusform>
        </translation>
    </message>
    <message>
        <source>move the weights by enough to show in %1 decimals, and keep the numbers short</source>
        <translation>使权重的变化在 %1 位小数内看得出来，且数字不太长</translation>
    </message>
    <message numerus="yes">
        <source>take two updates or more and converge within %n epoch</source>
        <comment>take two updates or more and converge within %n epochs</comment>
        <translation>
            <numerusform>至少更新两次，并在 %n 轮内收敛</numerusform>
        </translation>
    </message>
    <message>
        <source>take two updates or more and end with the line among the rows</source>
        <translation>至少更新两次，且最终的直线落在样本之间</translation>
    </message>
    <message>
        <source>try another rate, fewer steps or smaller inputs</source>
        <translation>换个学习率、减少步数或减小输入</translation>
    </message>
    <message>
        <source>let the bias learn</source>
        <translation>让偏置参与学习</translation>
    </message>
    <message>
        <source>let the threshold learn</source>
        <translation>让阈值参与学习</translation>
    </message>
    <message>
        <source>try another rate, or rows whose classes lie further apart</source>
        <translation>换个学习率，或换用类别相距更远的样本</translation>
    </message>
    <message>
        <source>try another rate or other rows</source>
        <translation>换个学习率或换些样本</translation>
    </message>
    <message>
        <source>No starting weights were found that %1. To get some, %2.</source>
        <extracomment>%1 is what the weights should do, such as &quot;take two updates or more and …&quot;. %2 is advice.</extracomment>
        <translation>找不到符合要求（%1）的初始权重。可以试试%2。</translation>
    </message>
    <message numerus="yes">
        <source>The search found only %n set of starting weights that %1. Ask for no more than %n, or %2.</source>
        <comment>The search found only %n sets of starting weights that %1. Ask for no more than %n, or %2.</comment>
        <translation>
            <numerusform>只找到 %n 组符合要求（%1）的初始权重。请把习题数减到 %n 道以内，或者%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>No exercise was found with %1 fixed at %2, so each sheet has it fixed at another value.</source>
        <translation>%1 固定为 %2 时找不到习题，所以每份练习卷都把它固定为别的值。</translation>
    </message>
    <message numerus="yes">
        <source>Too few exercises of the same work were found with %1 fixed at %2, so %n sheet has it fixed at another value.</source>
        <comment>Too few exercises of the same work were found with %1 fixed at %2, so %n sheets have it fixed at another value.</comment>
        <translation>
            <numerusform>%1 固定为 %2 时，计算量相同的习题太少，所以有 %n 份练习卷把它固定为别的值。</numerusform>
        </translation>
    </message>
    <message>
        <source>at $0$</source>
        <translation>界限为 $0$</translation>
    </message>
    <message>
        <source>exercise</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>id</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Key to exercise %1</source>
        <translation>习题 %1 的答案</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>习题 %1</translation>
    </message>
    <message>
        <source>Who has which exercise</source>
        <translation>习题分配表</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>全部结果</translation>
    </message>
    <message>
        <source>A page has room for %1 training rows, and these data have %2. Use a gate such as AND, or a smaller table.</source>
        <translation>一页最多容纳 %1 个训练样本，而这些数据有 %2 个。请使用 AND 之类的逻辑门，或更小的表格。</translation>
    </message>
    <message>
        <source>A page has room for %1 inputs, and these data have %2. Use fewer.</source>
        <translation>一页最多容纳 %1 个输入，而这些数据有 %2 个。请减少输入。</translation>
    </message>
    <message>
        <source>The learning rules need a neuron that joins its inputs by sum. Join them by sum.</source>
        <translation>学习规则要求神经元用加权和合并输入。请把合并方式改为加权和。</translation>
    </message>
    <message>
        <source>A worksheet updates after every row, and a batch here has %1. Use a batch of 1.</source>
        <translation>练习卷要求每个样本之后都更新，而这里一批有 %1 个。请把批大小设为 1。</translation>
    </message>
    <message>
        <source>This rule&apos;s worksheets tell two classes apart, and these data have a number to fit. Use a linear neuron and the delta rule, or a table with two classes.</source>
        <translation>这条规则的练习卷用于区分两个类别，而这些数据要拟合数值。请使用线性神经元和 δ 规则，或换用有两个类别的表格。</translation>
    </message>
    <message>
        <source>This rule&apos;s worksheets tell two classes apart, and these data have %1. Keep two of them, or use the multiclass rule or softmax.</source>
        <translation>这条规则的练习卷用于区分两个类别，而这些数据有 %1 个。请只保留其中两个，或使用多分类规则或 softmax。</translation>
    </message>
    <message>
        <source>This rule&apos;s worksheets need a step neuron. Use the step activation, or gradient descent.</source>
        <translation>这条规则的练习卷需要阶跃神经元。请使用阶跃激活函数，或改用梯度下降。</translation>
    </message>
    <message>
        <source>A worksheet has no undecided band. Set it to 0.</source>
        <translation>练习卷不支持未定区间。请把它设为 0。</translation>
    </message>
    <message>
        <source>A worksheet needs inputs below 100 with at most %1, and %2 is %3 in row %4.</source>
        <translation>练习卷要求输入小于 100 且最多有%1，而样本 %4 的 %2 是 %3。</translation>
    </message>
    <message>
        <source>two decimals</source>
        <translation>两位小数</translation>
    </message>
    <message>
        <source>one decimal</source>
        <translation>一位小数</translation>
    </message>
    <message>
        <source>Turn the scaling off.</source>
        <translation>请关闭缩放。</translation>
    </message>
    <message>
        <source>Leave that derived input out.</source>
        <translation>请去掉该派生输入。</translation>
    </message>
    <message>
        <source>Round or rescale the table.</source>
        <translation>请对表格数据做舍入或换算单位。</translation>
    </message>
    <message>
        <source>A worksheet on these rows needs a rate above 0 and up to %1, with at most %2, and the rate is %3. Try 0.1, 0.5 or 1.</source>
        <translation>用这些样本出练习卷，学习率须大于 0、不超过 %1，且最多有%2，而现在是 %3。请试试 0.1、0.5 或 1。</translation>
    </message>
    <message>
        <source>No %1 separates these rows, so the perceptron rule never converges. Use the pocket rule, or rows that can be separated.</source>
        <translation>没有任何%1能分开这些样本，所以感知机规则永远不会收敛。请使用口袋算法，或换用可以分开的样本。</translation>
    </message>
    <message>
        <source>No weights get these rows right while the bias is fixed at 0. Let it learn, or fix it at another value.</source>
        <translation>偏置固定为 0 时，没有权重能答对这些样本。请让它参与学习，或固定为别的值。</translation>
    </message>
    <message>
        <source>No weights get these rows right while the threshold is fixed at 0. Let it learn, or fix it at another value.</source>
        <translation>阈值固定为 0 时，没有权重能答对这些样本。请让它参与学习，或固定为别的值。</translation>
    </message>
    <message>
        <source>The weights start with one decimal, and this rate gives them a second. A rate of 1 keeps them at one.</source>
        <translation>初始权重有一位小数，而这个学习率会使它们变成两位。学习率为 1 时可保持一位。</translation>
    </message>
    <message>
        <source>The key decides ties as on paper, not as in plain doubles.</source>
        <translation>参考答案按笔算的结果判断持平，而不是按双精度浮点数。</translation>
    </message>
    <message>
        <source>A page has room for one hidden layer of 4 neurons or two of 3, for 3 outputs, and for %1 weights and thresholds. Use a smaller network.</source>
        <translation>一页最多容纳一个含 4 个神经元的隐藏层（或两个各含 3 个的）、3 个输出，以及 %1 个权重和阈值。请使用更小的网络。</translation>
    </message>
    <message>
        <source>A worksheet takes plain steps at one rate. Turn off the optimiser, the momentum, the penalties and the schedule.</source>
        <translation>练习卷只用固定学习率的普通梯度下降。请关闭优化器、动量、惩罚项和学习率调度。</translation>
    </message>
    <message>
        <source>A worksheet on softmax needs the cross-entropy loss. Choose that loss.</source>
        <translation>softmax 的练习卷需要交叉熵损失。请选择该损失。</translation>
    </message>
    <message>
        <source>A worksheet needs a rate above 0 and up to %1, with at most %2 decimals, and the rate is %3. Use a rounder rate, or smaller inputs.</source>
        <translation>练习卷要求学习率大于 0、不超过 %1，且最多有 %2 位小数，而现在是 %3。请使用位数更少的学习率，或更小的输入。</translation>
    </message>
    <message>
        <source>A worksheet needs targets below 100 with at most two decimals, and row %1 has %2. Round or rescale the table.</source>
        <translation>练习卷要求目标值小于 100 且最多有两位小数，而样本 %1 的是 %2。请对表格数据做舍入或换算单位。</translation>
    </message>
    <message numerus="yes">
        <source>A page has room for %n step, so the run&apos;s own limit is not used.</source>
        <comment>A page has room for up to %n steps, so the run&apos;s own limit is not used.</comment>
        <translation>
            <numerusform>一页最多容纳 %n 步，所以不采用训练本身的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>The fixed values of %1 are rounded to two decimals.</source>
        <translation>%1 的固定值已舍入到两位小数。</translation>
    </message>
    <message>
        <source>The held-out rows are not on the sheets.</source>
        <translation>留出样本不会出现在练习卷上。</translation>
    </message>
    <message>
        <source>ties everywhere</source>
        <translation>处处持平</translation>
    </message>
    <message>
        <source>fires everywhere</source>
        <translation>处处激发</translation>
    </message>
    <message>
        <source>rests everywhere</source>
        <translation>处处静息</translation>
    </message>
    <message>
        <source>$sum$</source>
        <translation>$加权和$</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>It begins with the starting weights. After each update, count the rows that the new weights get wrong. If they are fewer than the pocket’s, keep these weights in it. Training goes on from the new weights either way.</source>
        <translation>口袋里起初放的是初始权重。每次更新后，数一数新权重答错的样本。如果比口袋里的权重错得少，就把新权重存入口袋。无论是否存入，训练都从新权重继续。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>$wrong$ is how many rows the resulting weights get wrong.</source>
        <translation>$错误$ 指最终所得的权重答错的样本数。</translation>
    </message>
    <message>
        <source>expected NAME=VALUE, such as %2, not &quot;%1&quot;</source>
        <translation>应为 NAME=VALUE，例如 %2，不能是“%1”</translation>
    </message>
    <message>
        <source>lanes can differ in the model and in how it learns, but not in &quot;%1&quot;</source>
        <translation>各赛道可以在模型和学习方式上不同，但“%1”必须相同</translation>
    </message>
    <message>
        <source>A race has up to %1 lanes, not %2.</source>
        <translation>竞赛最多有 %1 条赛道，不能有 %2 条。</translation>
    </message>
    <message>
        <source>Lane %1, %2</source>
        <translation>赛道 %1，%2</translation>
    </message>
    <message>
        <source>Lane %1, %2: this needs gradient descent. Choose an activation with a slope, or a hidden layer.</source>
        <translation>赛道 %1，%2：这需要梯度下降。请选择有斜率的激活函数，或添加隐藏层。</translation>
    </message>
    <message>
        <source>From too low to too high.</source>
        <translation>从太低到太高。</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Plain descent, momentum and Adam.</source>
        <translation>普通梯度下降、动量法和 Adam。</translation>
    </message>
    <message>
        <source>From none to too much, at one rate.</source>
        <translation>学习率相同，动量从没有到过大。</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>学习率调度</translation>
    </message>
    <message>
        <source>A high rate that stays, and the same rate falling in three ways.</source>
        <translation>保持不变的高学习率，以及它的三种衰减方式。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>One row, some rows and all rows in a step, at one rate.</source>
        <translation>学习率相同，每步分别用一个、一批和全部样本。</translation>
    </message>
    <message>
        <source>Sigmoid, tanh, ReLU and linear neurons.</source>
        <translation>Sigmoid、tanh、ReLU 和线性神经元。</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>惩罚项</translation>
    </message>
    <message>
        <source>Ever harder pulls of the weights towards 0.</source>
        <translation>把权重拉向 0 的力度逐渐加大。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Fewer and more hidden neurons.</source>
        <translation>隐藏神经元由少到多。</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>The inputs as they are, and standardised.</source>
        <translation>原样的输入与标准化后的输入。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Other starts, and other orders of the rows.</source>
        <translation>不同的起点和不同的样本顺序。</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>感知机</translation>
    </message>
    <message>
        <source>Delta rule</source>
        <translation>δ 规则</translation>
    </message>
    <message>
        <source>Multiclass</source>
        <translation>多分类</translation>
    </message>
    <message>
        <source>Fires (≥)</source>
        <translation>激发（≥）</translation>
    </message>
    <message>
        <source>Rests (&gt;)</source>
        <translation>静息（&gt;）</translation>
    </message>
    <message>
        <source>Is always a mistake</source>
        <translation>总是算作出错</translation>
    </message>
    <message>
        <source>0 and 1</source>
        <translation>0 和 1</translation>
    </message>
    <message>
        <source>−1 and +1</source>
        <translation>−1 和 +1</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>As on paper</source>
        <translation>像笔算那样</translation>
    </message>
    <message>
        <source>As in a program</source>
        <translation>像程序那样</translation>
    </message>
    <message>
        <source>rate × (target − y) × x</source>
        <translation>学习率 × (目标值 − y) × x</translation>
    </message>
    <message>
        <source>rate × (±1) × x</source>
        <translation>学习率 × (±1) × x</translation>
    </message>
    <message>
        <source>Squared</source>
        <translation>平方损失</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>Squared, without ½</source>
        <translation>平方损失，不带 ½</translation>
    </message>
    <message>
        <source>Their mean</source>
        <translation>取平均</translation>
    </message>
    <message>
        <source>Their sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>Constant or inverse</source>
        <translation>恒定或逆时衰减</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数衰减</translation>
    </message>
    <message>
        <source>In steps</source>
        <translation>阶梯衰减</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦衰减</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>按顺序</translation>
    </message>
    <message>
        <source>Shuffled each epoch</source>
        <translation>每轮打乱</translation>
    </message>
    <message>
        <source>Standardised</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>From 0 to 1</source>
        <translation>缩放到 0 至 1</translation>
    </message>
    <message>
        <source>Learns</source>
        <translation>参与学习</translation>
    </message>
    <message>
        <source>Is fixed</source>
        <translation>固定不变</translation>
    </message>
    <message>
        <source>When it settles</source>
        <translation>稳定下来时</translation>
    </message>
    <message>
        <source>Only at the limit</source>
        <translation>仅在到达上限时</translation>
    </message>
    <message>
        <source>Threshold θ</source>
        <translation>阈值 θ</translation>
    </message>
    <message>
        <source>Bias b = −θ</source>
        <translation>偏置 b = −θ</translation>
    </message>
    <message>
        <source>From target − y</source>
        <translation>按目标值 − y</translation>
    </message>
    <message>
        <source>From y − target</source>
        <translation>按 y − 目标值</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>∂E/∂w</source>
        <translation>∂E/∂w</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Tell classes apart</source>
        <translation>区分类别</translation>
    </message>
    <message>
        <source>Fit a number</source>
        <translation>拟合数值</translation>
    </message>
    <message>
        <source>here a number takes a point: %1</source>
        <translation>这里的小数要用小数点：%1</translation>
    </message>
    <message>
        <source>expected %1, not &quot;%2&quot;</source>
        <translation>应为 %1，不能是“%2”</translation>
    </message>
    <message>
        <source>expected %1, but got %2</source>
        <translation>应为 %1，实际却有 %2 个</translation>
    </message>
    <message numerus="yes">
        <source>%n weight, one for each input</source>
        <comment>%n weights, one for each input</comment>
        <translation>
            <numerusform>%n 个权重（每个输入一个）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n weight, one for each input of each neuron</source>
        <comment>%n weights, one for each input of each neuron</comment>
        <translation>
            <numerusform>%n 个权重（每个神经元的每个输入一个）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n number, one for each neuron</source>
        <comment>%n numbers, one for each neuron</comment>
        <translation>
            <numerusform>%n 个数（每个神经元一个）</numerusform>
        </translation>
    </message>
    <message>
        <source>a number of rows from 1, or all</source>
        <translation>1 或更大的样本数，或 all</translation>
    </message>
    <message>
        <source>layers of 1 to %1 neurons, or none</source>
        <translation>1 到 %1 之间的各层神经元数，或 none</translation>
    </message>
    <message>
        <source>expected at most %1 hidden layers, but got %2</source>
        <translation>隐藏层最多应为 %1 个，实际却有 %2 个</translation>
    </message>
    <message>
        <source>x1^2 or sinx1, as the data have one input</source>
        <translation>x1^2 或 sinx1（因为数据只有一个输入）</translation>
    </message>
    <message>
        <source>The starting weights, by layer, then neuron, then input.</source>
        <translation>初始权重，依次按层、神经元、输入排列。</translation>
    </message>
    <message>
        <source>The starting thresholds, one for each neuron.</source>
        <translation>初始阈值，每个神经元一个。</translation>
    </message>
    <message>
        <source>The starting biases. A bias is -threshold.</source>
        <translation>初始偏置。偏置是阈值的相反数。</translation>
    </message>
    <message>
        <source>The thresholds do not learn.</source>
        <translation>阈值不参与学习。</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>1 个数</translation>
    </message>
    <message>
        <source>a number of %1 or more</source>
        <translation>%1 或更大的数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>A training set needs at least one row. Pick another first.</source>
        <translation>训练集至少需要一个样本。请先选另一个。</translation>
    </message>
    <message>
        <source>Hidden activation</source>
        <translation>隐藏层激活函数</translation>
    </message>
    <message>
        <source>Hidden neurons</source>
        <translation>隐藏神经元</translation>
    </message>
    <message>
        <source>Epochs between drops</source>
        <translation>两次下降间隔的轮数</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>恒定</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>逆时衰减</translation>
    </message>
    <message>
        <source>all rows a step</source>
        <translation>每步全部样本</translation>
    </message>
    <message>
        <source>hidden %1</source>
        <translation>隐藏层 %1</translation>
    </message>
    <message>
        <source>The classes %1 and %2 are trained as the targets %3 and %4.</source>
        <translation>训练时，类别 %1 和 %2 分别以 %3 和 %4 作为目标值。</translation>
    </message>
    <message>
        <source>Plain descent</source>
        <translation>普通梯度下降</translation>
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
        <translation>网络最多可以有 %1 个隐藏层，不能有 %2 个。</translation>
    </message>
    <message>
        <source>A hidden layer can have 1 to %1 neurons, not %2.</source>
        <translation>一个隐藏层可以有 1 到 %1 个神经元，不能是 %2 个。</translation>
    </message>
    <message>
        <source>Softmax is for the output layer only.</source>
        <translation>Softmax 只能用于输出层。</translation>
    </message>
    <message numerus="yes">
        <source>Give one activation for all hidden layers, or one for each. There is %n layer.</source>
        <comment>Give one activation for all hidden layers, or one for each. There are %n layers.</comment>
        <translation>
            <numerusform>请为所有隐藏层指定同一个激活函数，或每层各指定一个。现有 %n 层。</numerusform>
        </translation>
    </message>
    <message>
        <source>These data have one input, so nothing can be derived from x₂.</source>
        <translation>这些数据只有一个输入，所以无法从 x₂ 派生输入。</translation>
    </message>
    <message>
        <source>A network needs an output layer.</source>
        <translation>网络需要输出层。</translation>
    </message>
    <message>
        <source>This network&apos;s inputs and outputs do not fit the data.</source>
        <translation>此网络的输入和输出与数据不符。</translation>
    </message>
    <message>
        <source>This network needs a finite number for each weight and threshold.</source>
        <translation>此网络的每个权重和阈值都必须是有限的数。</translation>
    </message>
    <message>
        <source>Shows a threshold or a bias. --bias implies bias.</source>
        <translation>显示阈值或偏置。使用 --bias 即表示取 bias。</translation>
    </message>
    <message>
        <source>Written with a</source>
        <translation>记法</translation>
    </message>
    <message>
        <source>Some books compare the sum with a threshold. Others add a bias and compare with 0. The neuron is the same.</source>
        <translation>有些教材把加权和与阈值比较，有些则加上偏置再与 0 比较。神经元是一样的。</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no textbook</comment>
        <translation>无</translation>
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
        <translation>Russell 和 Norvig</translation>
    </message>
    <message>
        <source>Nielsen</source>
        <translation>Nielsen</translation>
    </message>
    <message>
        <source>Han and Kamber</source>
        <translation>Han 和 Kamber</translation>
    </message>
    <message>
        <source>Use softmax</source>
        <translation>改用 softmax</translation>
    </message>
    <message>
        <source>Use a sigmoid</source>
        <translation>改用 sigmoid</translation>
    </message>
    <message>
        <source>Backpropagation needs hidden neurons that join their inputs by sum.</source>
        <translation>反向传播要求隐藏神经元用加权和合并输入。</translation>
    </message>
    <message>
        <source>Remove hidden layers</source>
        <translation>删除隐藏层</translation>
    </message>
    <message>
        <source>No rule trains hidden step neurons: the perceptron rule has no target for them, and backpropagation finds no slope in a step. They can be set by hand and tried.</source>
        <translation>没有规则能训练隐藏的阶跃神经元：感知机规则没有它们的目标值，反向传播又在阶跃函数上找不到斜率。可以手工设置并试算。</translation>
    </message>
    <message>
        <source>This rule needs a target for every neuron, and hidden neurons have none. They learn by backpropagation, which needs an output with a slope.</source>
        <translation>这条规则要求每个神经元都有目标值，而隐藏神经元没有。它们靠反向传播学习，这要求输出有斜率。</translation>
    </message>
    <message>
        <source>Use backpropagation</source>
        <translation>改用反向传播</translation>
    </message>
    <message>
        <source>The learning rules need a neuron that joins its inputs by sum. This one can be set by hand and tried, but not trained.</source>
        <translation>学习规则要求神经元用加权和合并输入。这个神经元可以手工设置并试算，但不能训练。</translation>
    </message>
    <message>
        <source>Join by sum</source>
        <translation>改用加权和</translation>
    </message>
    <message>
        <source>Step neurons with a target each are trained by the perceptron rule, with a tie that fires or rests.</source>
        <translation>各有目标值的阶跃神经元用感知机规则训练，且持平时须激发或静息。</translation>
    </message>
    <message>
        <source>Let a tie fire</source>
        <translation>持平时激发</translation>
    </message>
    <message>
        <source>The multiclass rule lets several neurons compete, and two classes have only one.</source>
        <translation>多分类规则让几个神经元相互竞争，而两个类别只有一个神经元。</translation>
    </message>
    <message>
        <source>A step activation gives only two values, so it cannot fit a number.</source>
        <translation>阶跃激活函数只给出两个值，所以无法拟合数值。</translation>
    </message>
    <message>
        <source>Use a linear neuron</source>
        <translation>改用线性神经元</translation>
    </message>
    <message>
        <source>Softmax shares 1 out among classes, so it cannot fit a number.</source>
        <translation>Softmax 把 1 分配给各个类别，所以无法拟合数值。</translation>
    </message>
    <message>
        <source>Use linear outputs</source>
        <translation>改用线性输出</translation>
    </message>
    <message>
        <source>This rule tells classes apart. Fitting a number takes the delta rule.</source>
        <translation>这条规则用于区分类别。拟合数值要用 δ 规则。</translation>
    </message>
    <message>
        <source>Use the delta rule</source>
        <translation>改用 δ 规则</translation>
    </message>
    <message>
        <source>The delta rule follows the slope of the activation, and a step is flat everywhere but at its jump.</source>
        <translation>δ 规则依靠激活函数的斜率，而阶跃函数除跳变处外处处是平的。</translation>
    </message>
    <message>
        <source>The perceptron rule corrects a yes-or-no answer, so it needs the step activation.</source>
        <translation>感知机规则纠正的是“是或否”的答案，所以需要阶跃激活函数。</translation>
    </message>
    <message>
        <source>Use a step</source>
        <translation>改用阶跃函数</translation>
    </message>
    <message>
        <source>Hebb&apos;s rule trains each neuron alone, and softmax ties them together.</source>
        <translation>Hebb 规则单独训练每个神经元，而 softmax 把它们联系在了一起。</translation>
    </message>
    <message>
        <source>This schedule takes the decay off the rate as a share of it, so the decay can be at most 1.</source>
        <translation>这种调度把衰减率当作比例从学习率中扣除，所以衰减率最大为 1。</translation>
    </message>
    <message>
        <source>Use a decay of 0.5</source>
        <translation>衰减率改为 0.5</translation>
    </message>
    <message>
        <source>The cross-entropy loss compares probabilities, so it needs a sigmoid or softmax, and targets from 0 to 1.</source>
        <translation>交叉熵损失比较的是概率，所以需要 sigmoid 或 softmax，且目标值在 0 到 1 之间。</translation>
    </message>
    <message>
        <source>Use squared loss</source>
        <translation>改用平方损失</translation>
    </message>
    <message>
        <source>The share of each goal&apos;s points, hardest first</source>
        <translation>各任务的得分率，从难到易排列</translation>
    </message>
    <message numerus="yes">
        <source>%n student: %1</source>
        <comment>%n students: %1</comment>
        <translation>
            <numerusform>%n 名学生：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n goal is not fully answered.</source>
        <comment>%n goals are not fully answered.</comment>
        <translation>
            <numerusform>有 %n 个任务尚未答完。</numerusform>
        </translation>
    </message>
    <message>
        <source>What “Show me” has solved does not count.</source>
        <translation>靠“看解法”完成的不计分。</translation>
    </message>
    <message numerus="yes">
        <source>%n epoch done</source>
        <comment>%n epochs done</comment>
        <translation>
            <numerusform>已完成 %n 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>The run takes no step, so nothing would move.</source>
        <translation>这次训练一步也不走，所以画面不会动。</translation>
    </message>
    <message>
        <source>“%1” already holds frames, which would mix with the new ones. Name another folder.</source>
        <translation>“%1”中已有帧文件，会与新的混在一起。请另选一个文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>%n exercise</source>
        <comment>%n exercises</comment>
        <translation>
            <numerusform>%n 道习题</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand out worksheets.pdf, which has %1, or import moodle.xml into Moodle.</source>
        <translation>请分发 worksheets.pdf（含 %1），或把 moodle.xml 导入 Moodle。</translation>
    </message>
    <message numerus="yes">
        <source>The folder “students” has %n named sheet.</source>
        <comment>The folder “students” has %n named sheets, a file each.</comment>
        <translation>
            <numerusform>文件夹“students”中有 %n 份带姓名的练习卷，每份一个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep answer-key.pdf and answer-key.csv. All are in %1, with the LaTeX source.</source>
        <translation>请自己保管 answer-key.pdf 和 answer-key.csv。所有文件连同 LaTeX 源文件都在 %1 中。</translation>
    </message>
    <message>
        <source>%1 (exercise %2)</source>
        <translation>%1（习题 %2）</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message numerus="yes">
        <source>The folder “%1” also holds %n older PDF file, which this key does not cover: %2.</source>
        <comment>The folder “%1” also holds %n older PDF files, which this key does not cover: %2.</comment>
        <translation>
            <numerusform>文件夹“%1”中还有 %n 个较早的 PDF 文件，这份答案不适用于它们：%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fonts here lack letters of %n name, which the PDF files show as boxes: %1. The key&apos;s CSV file has it whole.</source>
        <comment>The fonts here lack letters of %n names, which the PDF files show as boxes: %1. The key&apos;s CSV file has them whole.</comment>
        <translation>
            <numerusform>本机字体缺少 %n 个姓名中的某些字，它们在 PDF 文件中会显示为方框：%1。答案的 CSV 文件中姓名是完整的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n held out</source>
        <comment>%n held out</comment>
        <translation>
            <numerusform>留出 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The rule that turns a neuron&apos;s sum, less its threshold, into its output. A step jumps from resting to firing. Sigmoid and tanh rise smoothly, and linear passes the number on.</source>
        <translation>把神经元的加权和减去阈值后变成输出的规则。阶跃函数从静息一下跳到激发，Sigmoid 和 tanh 平滑上升，线性函数则把数原样传出。</translation>
    </message>
    <message>
        <source>An optimiser with momentum, which also gives each weight a step size of its own. AdaGrad and RMSProp do the second without the first.</source>
        <translation>一种带动量的优化器，它还让每个权重有各自的步长。AdaGrad 和 RMSProp 也给每个权重各自的步长，但不带动量。</translation>
    </message>
    <message>
        <source>The long fibre that carries a nerve cell&apos;s signal away to other cells. In the model, it is the output.</source>
        <translation>把神经细胞的信号传向其他细胞的长纤维。在模型中，它对应输出。</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>反向传播</translation>
    </message>
    <message>
        <source>How a network finds the slope for every weight. The error at the output is passed back along the wires, and each neuron gets a share of the blame, δ, according to its weights.</source>
        <translation>网络求出每个权重的斜率的方法。输出端的误差沿连线往回传，每个神经元按自己的权重分担一份责任，记作 δ。</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>The score of always answering the commonest class, or the mean. A model has learned something only if it beats this.</source>
        <translation>总是回答最常见的类别（或平均值）所能得到的分数。模型只有超过它，才算学到了东西。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批</translation>
    </message>
    <message>
        <source>The rows that one step learns from together. Each asks for its own change, and the step makes them all at once.</source>
        <translation>在同一步里一起学习的那些样本。每个样本各自提出一个改变量，这一步把它们一次完成。</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>The threshold with its sign reversed, added to the sum. “The sum reaches 0.5” and “the sum plus a bias of −0.5 reaches 0” say the same.</source>
        <translation>阈值的相反数，加在加权和上。“加权和达到 0.5”与“加权和加上偏置 −0.5 后达到 0”是一回事。</translation>
    </message>
    <message>
        <source>Where the answer changes from one class to another. For one neuron with two inputs, it is the straight line w₁x₁ + w₂x₂ = θ.</source>
        <translation>答案从一个类别变为另一个类别的地方。对于有两个输入的单个神经元，它就是直线 w₁x₁ + w₂x₂ = θ。</translation>
    </message>
    <message>
        <source>Slopes multiply along a chain. If the sum moves 2 times as far as a weight, and the loss 3 times as far as the sum, the loss moves 6 times as far as the weight.</source>
        <translation>斜率沿着链条相乘。如果加权和的变化是权重变化的 2 倍，损失的变化又是加权和变化的 3 倍，那么损失的变化就是权重变化的 6 倍。</translation>
    </message>
    <message>
        <source>A loss for classes. It is near 0 for a row that is answered rightly and surely, 0.69 for a toss of a coin, and grows without limit for one that is surely wrong.</source>
        <translation>用于分类的一种损失。答对且很有把握时，它接近 0；像抛硬币那样各占一半时，它是 0.69；答错却很有把握时，它可以无限增大。</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>δ（delta）</translation>
    </message>
    <message>
        <source>Written δ: how much the loss falls as one neuron&apos;s sum grows. Some books give it the other sign. The delta rule changes each weight by rate × δ × its input.</source>
        <translation>表示某个神经元的加权和增大时，损失下降多少。有些教材取相反的符号。δ 规则让每个权重改变：学习率 × δ × 它的输入。</translation>
    </message>
    <message>
        <source>Feature vector</source>
        <translation>特征向量</translation>
    </message>
    <message>
        <source>The list of numbers that describes one thing to the model, such as a penguin&apos;s bill length and flipper length. Each number is a feature, and becomes an input.</source>
        <translation>向模型描述一个事物的一组数，例如企鹅的喙长和鳍肢长。每个数是一个特征，也就是模型的一个输入。</translation>
    </message>
    <message>
        <source>Generalise</source>
        <translation>泛化</translation>
    </message>
    <message>
        <source>To do well on rows that were never trained on.</source>
        <translation>在从未训练过的样本上也表现良好。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>The list of the loss&apos;s slopes, one for each weight. On a map of the weights it points the steepest way uphill.</source>
        <translation>损失对各个权重的斜率排成的一组数。在权重的地图上，它指向上坡最陡的方向。</translation>
    </message>
    <message>
        <source>Hypothesis space</source>
        <translation>假设空间</translation>
    </message>
    <message>
        <source>All the rules that a model could stand for, one for each choice of its weights. Learning searches it, and can find nothing outside it.</source>
        <translation>一个模型所能表示的全部规则，权重的每种取法对应一条。学习就是在其中搜索，不可能找到它之外的东西。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>The class that a row is said to have, and so its target.</source>
        <translation>给一个样本标注的类别，也就是它的目标值。</translation>
    </message>
    <message>
        <source>Neurons that stand side by side, and all take the same inputs.</source>
        <translation>并排的一组神经元，它们接收相同的输入。</translation>
    </message>
    <message>
        <source>Chance errors in data: a measurement that is a little off, or a label that is wrong.</source>
        <translation>数据中的偶然差错：测量值略有偏差，或者标签标错了。</translation>
    </message>
    <message>
        <source>A cost for large weights, added to the loss. It pulls every weight towards 0, so that only those that earn their size keep it.</source>
        <translation>加在损失上的一项，让大权重付出代价。它把每个权重都拉向 0，只有确实有用的权重才能保持较大的值。</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>切线</translation>
    </message>
    <message>
        <source>The straight line that touches a curve at one point and runs the same way. Its slope is the curve&apos;s slope there.</source>
        <translation>在一点与曲线相切、走向与曲线一致的直线。它的斜率就是曲线在该点的斜率。</translation>
    </message>
    <message>
        <source>One of the kinds that rows are sorted into, such as a species. One neuron tells two classes apart: it fires for one and rests for the other.</source>
        <translation>样本被分成的种类之一，例如一个物种。一个神经元能区分两个类别：对一类激发，对另一类静息。</translation>
    </message>
    <message>
        <source>Converge</source>
        <translation>收敛</translation>
    </message>
    <message>
        <source>To settle, so that more training changes little or nothing. The perceptron rule has converged when a whole epoch passes with no mistake.</source>
        <translation>趋于稳定，再训练也几乎不再变化。对感知机规则来说，整整一轮不出错就是收敛了。</translation>
    </message>
    <message>
        <source>Dendrite</source>
        <translation>树突</translation>
    </message>
    <message>
        <source>A branch on which a nerve cell receives signals from other cells. In the model, it is an input&apos;s wire.</source>
        <translation>神经细胞上接收其他细胞信号的分支。在模型中，它对应输入的连线。</translation>
    </message>
    <message>
        <source>Diverge</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>To get ever worse. With too large a rate, each step overshoots by more than the last, and the loss grows without limit.</source>
        <translation>越变越差。学习率太大时，每一步都比上一步冲过头更多，损失便无限增大。</translation>
    </message>
    <message>
        <source>One turn for every training row. With four rows and one row a step, an epoch is four steps.</source>
        <translation>每个训练样本都轮到一次，称为一轮（epoch）。若有四个样本，每步用一个，那么一轮就是四步。</translation>
    </message>
    <message>
        <source>The target minus the output. Its sign says which way the output should move, and its size says how far.</source>
        <translation>目标值减去输出。它的符号说明输出该往哪边变，大小说明该变多少。</translation>
    </message>
    <message>
        <source>Final test</source>
        <translation>最终测试</translation>
    </message>
    <message>
        <source>The half of the held-out rows that no choice is made by. It gives an honest score for whatever was chosen.</source>
        <translation>留出样本中不参与任何选择的那一半，即测试集。它能给最终选定的模型一个如实的得分。</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>激发</translation>
    </message>
    <message>
        <source>A neuron fires when its sum reaches its threshold, and gives its high output, 1. Otherwise it rests.</source>
        <translation>加权和达到阈值时，神经元激发，给出高输出 1；否则它静息。</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>逻辑门</translation>
    </message>
    <message>
        <source>A rule whose inputs and output are each true or false, such as AND or OR; also called a Boolean function. Its truth table has a row for every case.</source>
        <translation>输入和输出都只取真或假的规则，例如 AND、OR，也叫布尔函数。它的真值表中每种情况占一行。</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>Learning by walking downhill. Each step moves every weight a little against its slope, so that the loss falls.</source>
        <translation>靠走下坡路来学习。每一步都让各个权重逆着自己的斜率移动一点，使损失下降。</translation>
    </message>
    <message>
        <source>Hebb&apos;s rule</source>
        <translation>Hebb 规则</translation>
    </message>
    <message>
        <source>Add each row&apos;s inputs, times its target and the rate, to the weights, whether the answer was right or not. Connections that are active together grow stronger.</source>
        <translation>不论答对与否，都把每个样本的输入乘以目标值和学习率，加到权重上。两端同时活跃的连接会变强。</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出集</translation>
    </message>
    <message>
        <source>Rows that are kept out of training and used only as a test. They show how well the model does on rows that it has never seen.</source>
        <translation>不参加训练、只用来检验的样本。它们反映模型在从未见过的样本上表现如何。</translation>
    </message>
    <message>
        <source>Hidden layer</source>
        <translation>隐藏层</translation>
    </message>
    <message>
        <source>Neurons between the inputs and the output. They describe each row anew, so that the output can part classes that no straight line could.</source>
        <translation>位于输入和输出之间的神经元。它们重新描述每个样本，使输出能分开任何直线都分不开的类别。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>One of the numbers that go into a neuron, written x₁, x₂ and so on: a measurement, or another neuron&apos;s output.</source>
        <translation>送入神经元的一个数，记作 x₁、x₂ 等，可以是测量值，也可以是另一个神经元的输出。</translation>
    </message>
    <message>
        <source>One number for how far the outputs are from the targets, such as half the squared error, averaged over the rows. Lower is better. Unlike a count of wrong rows, it notices small gains.</source>
        <translation>用一个数表示输出离目标值有多远，例如误差平方的一半在各样本上的平均值。越小越好。与错分样本数不同，它能反映细小的进步。</translation>
    </message>
    <message>
        <source>Memorising</source>
        <translation>过拟合</translation>
    </message>
    <message>
        <source>Learning the training rows&apos; accidents instead of the pattern behind them; also called overfitting. The training loss goes on falling while the validation loss rises.</source>
        <translation>死记硬背训练样本中的偶然因素，而没有学到背后的规律。这时训练损失继续下降，验证损失却在上升。</translation>
    </message>
    <message>
        <source>Keeping a share of the last step&apos;s change in the next, as a rolling ball keeps its speed. It hurries along gentle slopes, and can overshoot.</source>
        <translation>把上一步的改变量按一定比例保留到下一步，就像滚动的球会保持速度。它在缓坡上走得更快，但也可能冲过头。</translation>
    </message>
    <message>
        <source>Neurons in layers, where the outputs of one layer are the inputs of the next.</source>
        <translation>分层排列的神经元，一层的输出就是下一层的输入。</translation>
    </message>
    <message>
        <source>A small calculator, modelled on a nerve cell. It multiplies each input by a weight, adds the products, and compares the sum with a threshold.</source>
        <translation>仿照神经细胞设计的小计算器。它把每个输入乘以一个权重，把乘积相加，再把加权和与阈值比较。</translation>
    </message>
    <message>
        <source>The rule that turns the slopes into a step, such as plain descent, momentum or Adam.</source>
        <translation>根据斜率决定一步怎么走的规则，例如普通梯度下降、动量法或 Adam。</translation>
    </message>
    <message>
        <source>The number that a neuron gives, written y. The last layer&apos;s output is the model&apos;s answer.</source>
        <translation>神经元给出的数，记作 y。最后一层的输出就是模型的答案。</translation>
    </message>
    <message>
        <source>Perceptron rule</source>
        <translation>感知机规则</translation>
    </message>
    <message>
        <source>After a wrong answer, change each weight by rate × error × its input, and move the threshold the other way. After a right answer, change nothing.</source>
        <translation>答错之后，每个权重改变：学习率 × 误差 × 它的输入，阈值则朝相反方向调整。答对之后，什么都不改。</translation>
    </message>
    <message>
        <source>One part of a step: pick a row, sum, compare, update. A network with a hidden layer also has a backward phase.</source>
        <translation>一步中的一个环节：取样本、求和、比较、更新。有隐藏层的网络还有反向阶段。</translation>
    </message>
    <message>
        <source>A copy of the best weights so far, kept while the perceptron rule goes on. It gives a useful answer when the classes are not separable.</source>
        <translation>照常执行感知机规则，同时把迄今最好的权重抄一份放进“口袋”。类别线性不可分时，它也能给出有用的答案。</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>精确率与召回率</translation>
    </message>
    <message>
        <source>Precision is the share of the rows answered as a class that really are it. Recall is the share of that class&apos;s rows that were found.</source>
        <translation>精确率是被判为某类的样本中确实属于该类的比例。召回率是该类的样本中被找出来的比例。</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>The share of the targets&apos; variance that a fit explains. 1 is perfect, and 0 is no better than answering the mean.</source>
        <translation>目标值的方差中能被拟合解释的比例。1 表示完美，0 表示并不比直接回答平均值更好。</translation>
    </message>
    <message>
        <source>The learning rate: the number that every change to a weight is multiplied by. Too small is slow, and too large can overshoot.</source>
        <translation>权重的每次改变都要乘上的那个数。太小则学得慢，太大则可能冲过头。</translation>
    </message>
    <message>
        <source>An activation that passes a number above 0 on as it is, and gives 0 for any other. A leaky ReLU gives 0.01 times that number instead, so it always has a slope.</source>
        <translation>一种激活函数：大于 0 的数原样传出，其余的数一律给出 0。Leaky ReLU 则把其余的数乘以 0.01，所以处处都有斜率。</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>The root of the mean squared error: a typical miss, in the target&apos;s own units.</source>
        <translation>均方根误差：典型的偏差大小，单位与目标值相同。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>One example: its inputs, and the target that goes with them. It is a line in the table and a point in the plot.</source>
        <translation>一个例子：一组输入以及与之对应的目标值。它在表中是一行，在图中是一个点。</translation>
    </message>
    <message>
        <source>Shifting and stretching each input to a similar size, so that a column in grams does not drown a column in metres.</source>
        <translation>对每个输入做平移和伸缩，使它们大小相近，以免以克为单位的列盖过以米为单位的列。</translation>
    </message>
    <message>
        <source>A plan for lowering the rate as training goes on. Long steps cover ground early, and short ones settle at the end.</source>
        <translation>随着训练进行逐渐降低学习率的方案。前期用大步赶路，后期用小步站稳。</translation>
    </message>
    <message>
        <source>The number that fixes all the random choices, such as the starting weights. The same seed gives the same run.</source>
        <translation>决定所有随机选择（例如初始权重）的那个数。种子相同，训练过程就相同。</translation>
    </message>
    <message>
        <source>Separable</source>
        <translation>线性可分</translation>
    </message>
    <message>
        <source>Two classes are separable if a straight line, or with more inputs a flat plane, has one on each side. Only then can one summing neuron get every row right.</source>
        <translation>如果有一条直线（输入更多时是一个平面）使两个类别各在一侧，就说它们线性可分。只有这时，单个求和神经元才能答对所有样本。</translation>
    </message>
    <message>
        <source>An activation shaped like a stretched S, which rises smoothly from 0 to 1. Tanh has the same shape, from −1 to 1.</source>
        <translation>一种形如拉长的 S 的激活函数，从 0 平滑地升到 1。Tanh 形状相同，范围是 −1 到 1。</translation>
    </message>
    <message>
        <source>How much one number changes for a small nudge to another, divided by that nudge. Mostly it is the loss, as one weight is nudged. A step activation is flat on both sides of its jump, so it gives no slope to follow.</source>
        <translation>微调一个数时，另一个数的变化量除以微调量。多数时候指微调某个权重时损失的变化。阶跃函数在跳变处两侧都是平的，所以没有斜率可循。</translation>
    </message>
    <message>
        <source>A nerve cell&apos;s body, where the incoming signals add up. In the model, it is the sum and its comparison with the threshold.</source>
        <translation>神经细胞的主体，传入的信号在这里累加。在模型中，它对应求和以及与阈值的比较。</translation>
    </message>
    <message>
        <source>One round of learning: take a row or a batch, work out the answer, and update the weights. The activation that jumps at the threshold is called a step too.</source>
        <translation>学习中的一步：取一个或一批样本，算出答案，再更新权重。</translation>
    </message>
    <message>
        <source>Each input times its weight, all added up: w₁x₁ + w₂x₂ + …. Its sign in the diagram is Σ.</source>
        <translation>每个输入乘以各自的权重，再全部相加：w₁x₁ + w₂x₂ + …。它在示意图中的符号是 Σ。</translation>
    </message>
    <message>
        <source>Many runs that differ in one setting, such as the rate, to show which value works best.</source>
        <translation>只改变一项设置（例如学习率）做许多次训练，看哪个取值最好。</translation>
    </message>
    <message>
        <source>Synapse</source>
        <translation>突触</translation>
    </message>
    <message>
        <source>The junction where one nerve cell passes a signal to another. It can excite or inhibit, and learning changes its strength. In the model, it is a weight.</source>
        <translation>一个神经细胞把信号传给另一个的连接处。它可以起兴奋或抑制作用，学习会改变它的强度。在模型中，它对应权重。</translation>
    </message>
    <message>
        <source>The right answer for a row: the output that the model should give.</source>
        <translation>一个样本的正确答案，即模型应当给出的输出。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The level that the sum must reach for the neuron to fire, written θ. Raising it makes the neuron harder to fire.</source>
        <translation>要让神经元激发，加权和必须达到的水平，记作 θ。阈值越高，神经元越难激发。</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>A sum that equals the threshold exactly. With ≥ the neuron fires, and with &gt; it rests. Textbooks differ, so this is a setting.</source>
        <translation>加权和恰好等于阈值。按 ≥ 判断时神经元激发，按 &gt; 判断时则静息。各教材约定不同，所以这是一项设置。</translation>
    </message>
    <message>
        <source>The rows that the model learns from. They are only a sample of all possible cases, so they must be well chosen.</source>
        <translation>模型用来学习的样本。它们只是所有可能情况中的一部分，所以必须选好。</translation>
    </message>
    <message>
        <source>A change to the weights and the threshold, made by the learning rule.</source>
        <translation>学习规则对权重和阈值所做的一次改变。</translation>
    </message>
    <message>
        <source>The half of the held-out rows that choices are made by, such as when to stop and how many neurons to use.</source>
        <translation>留出样本中用来做选择的那一半，例如选择何时停止、用多少个神经元。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>How much an input counts, written w₁, w₂ and so on. A positive weight lets its input push towards firing, and a negative one towards resting. All that a neuron learns is in its weights and threshold.</source>
        <translation>一个输入的分量有多重，记作 w₁、w₂ 等。权重为正，输入促使神经元激发；权重为负，则促使它静息。神经元学到的一切都在权重和阈值里。</translation>
    </message>
    <message>
        <source>A map on which each point is one choice of weights. Learning is a path across it, in search of a point with little error.</source>
        <translation>一张地图，上面每个点都是权重的一种取法。学习就是在图上走出一条路，去寻找误差小的点。</translation>
    </message>
    <message>
        <source>The gate that fires when exactly one of its two inputs is true. It is not separable, so one summing neuron cannot learn it, but a small network can.</source>
        <translation>异或门：两个输入中恰有一个为真时激发。它线性不可分，所以单个求和神经元学不会，但一个小网络就能学会。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Rows counted</source>
        <translation>统计的样本</translation>
    </message>
    <message>
        <source>Held-out rows show how well it does on rows that it never saw.</source>
        <translation>留出样本反映它在从未见过的样本上表现如何。</translation>
    </message>
    <message>
        <source>Rows of the cell</source>
        <translation>格子中的样本</translation>
    </message>
    <message>
        <source>Click a row to follow it through the model.</source>
        <translation>单击一个样本，看它如何通过模型。</translation>
    </message>
    <message numerus="yes">
        <source>at %1 of %n rate</source>
        <comment>at %1 of %n rates</comment>
        <translation>
            <numerusform>在 %n 个学习率中的 %1 个下</numerusform>
        </translation>
    </message>
    <message>
        <source>Every run reached the goal %1.</source>
        <translation>%1，每次训练都达标了。</translation>
    </message>
    <message numerus="yes">
        <source>At best %1 of %n run reached the goal, %2.</source>
        <comment>At best %1 of %n runs reached the goal, %2.</comment>
        <translation>
            <numerusform>最好的情况%2：%n 次训练中有 %1 次达标。</numerusform>
        </translation>
    </message>
    <message>
        <source>Parameter plotted across</source>
        <translation>横轴的参数</translation>
    </message>
    <message>
        <source>The weight or threshold along the bottom.</source>
        <translation>画在底边上的权重或阈值。</translation>
    </message>
    <message>
        <source>Parameter plotted up</source>
        <translation>纵轴的参数</translation>
    </message>
    <message>
        <source>The weight or threshold up the side.</source>
        <translation>画在侧边上的权重或阈值。</translation>
    </message>
    <message>
        <source>Change the writing</source>
        <translation>修改写法</translation>
    </message>
    <message>
        <source>The commands train and render need none: see neuronlab --help.</source>
        <translation>命令 train 和 render 不需要显示器，参见 neuronlab --help。</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>没有可用来打开窗口的显示器。</translation>
    </message>
    <message>
        <source>The display cannot be opened.</source>
        <translation>无法连接显示器。</translation>
    </message>
    <message>
        <source>Compares up to 8 rates.</source>
        <translation>对比最多 8 个学习率。</translation>
    </message>
    <message>
        <source>Compares a run with these options changed. Repeat it for up to 8.</source>
        <translation>加入一次改动了这些选项的训练作对比。可重复使用，最多 8 次。</translation>
    </message>
    <message>
        <source>Compares the lanes that suit this topic.</source>
        <translation>对比适合此主题的各条赛道。</translation>
    </message>
    <message>
        <source>The colours.</source>
        <translation>配色。</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>无法写入标准输出：%1。</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>--threshold and --bias set the same number, as the bias is −threshold. Give one of them.</source>
        <translation>--threshold 和 --bias 设置的是同一个数，因为偏置就是阈值的相反数。请只给出其中一个。</translation>
    </message>
    <message>
        <source>These options change what the run is made from, so it begins again and does not go on from step %1.</source>
        <translation>这些选项改变了训练的基础，所以训练会重新开始，而不是从第 %1 步继续。</translation>
    </message>
    <message>
        <source>These options replace the edits that were saved after step %1.</source>
        <translation>这些选项会取代第 %1 步之后保存的修改。</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, in place of the first that holds a table.</source>
        <translation>指定工作簿中的工作表，而不用第一张含表格的。</translation>
    </message>
    <message>
        <source>What stands between the cells of a text, in place of what is found.</source>
        <translation>指定文本中单元格的分隔符，而不用自动识别的。</translation>
    </message>
    <message>
        <source>Of a text that is not UTF-8, such as windows-1252.</source>
        <translation>非 UTF-8 文本的编码，例如 windows-1252。</translation>
    </message>
    <message>
        <source>The column or columns to learn, by name or by position from 1.</source>
        <translation>要学习的一列或多列，用名称或从 1 起的位置指定。</translation>
    </message>
    <message>
        <source>The columns to learn it from.</source>
        <translation>作为学习依据的列。</translation>
    </message>
    <message>
        <source>Tells classes apart, or fits a number.</source>
        <translation>区分类别，或拟合数值。</translation>
    </message>
    <message>
        <source>The classes to keep, in this order. Of two, the second fires.</source>
        <translation>要保留的类别，按此顺序排列。有两类时，对第二类激发。</translation>
    </message>
    <message>
        <source>Fills an empty input from the training rows, or leaves its row out.</source>
        <translation>根据训练样本填补空的输入，或舍弃所在的样本。</translation>
    </message>
    <message>
        <source>How many points to generate.</source>
        <translation>生成多少个点。</translation>
    </message>
    <message>
        <source>How far generated points stray, from 0 to 1.</source>
        <translation>生成的点偏离规律的程度，从 0 到 1。</translation>
    </message>
    <message>
        <source>Begins a saved run again, with the settings of its saved step.</source>
        <translation>用保存时那一步的设置，重新开始已保存的训练。</translation>
    </message>
    <message>
        <source>A SOURCE is needed: a data file, or a built-in name such as xor or iris.</source>
        <translation>需要给出 SOURCE：数据文件，或 xor、iris 之类的内置名称。</translation>
    </message>
    <message>
        <source>--rows and --noise draw new data, and a saved experiment holds its own.</source>
        <translation>--rows 和 --noise 用于生成新数据，而已保存的实验自带数据。</translation>
    </message>
    <message>
        <source>--sheet, --separator and --encoding say how to read a table, and a saved experiment holds its own.</source>
        <translation>--sheet、--separator 和 --encoding 用于指定如何读取表格，而已保存的实验自带数据。</translation>
    </message>
    <message>
        <source>“%1” is a lesson. Open it in the window, or give it to “lesson check”.</source>
        <translation>“%1”是课件。请在窗口中打开，或交给“lesson check”。</translation>
    </message>
    <message>
        <source>Use --%1 %2, or --epochs 0 to evaluate without training.</source>
        <translation>请使用 --%1 %2，或用 --epochs 0 只评估不训练。</translation>
    </message>
    <message>
        <source>The saved run has had %1 and %2, and is at its limit. To go on, give a higher --epochs or --steps: they count from the start of the run.</source>
        <translation>已保存的训练进行了 %1、%2，已达上限。要继续，请给出更大的 --epochs 或 --steps；它们都从训练开始时算起。</translation>
    </message>
    <message numerus="yes">
        <source>%n step</source>
        <comment>%n steps</comment>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the files go.</source>
        <translation>文件的存放位置。</translation>
    </message>
    <message>
        <source>The class list. Each student&apos;s numbers are checked, and marking will say who is missing.</source>
        <translation>学生名单。会检查每个学生的题目数值，批改时还会指出谁没有交。</translation>
    </message>
    <message>
        <source>The title of a ready-made assignment.</source>
        <translation>现成作业的标题。</translation>
    </message>
    <message>
        <source>A saved experiment, whose notation, textbook and layers a ready-made assignment takes.</source>
        <translation>已保存的实验，现成作业将沿用它的记法、教材和各层结构。</translation>
    </message>
    <message>
        <source>Writes over files of the same names.</source>
        <translation>覆盖同名文件。</translation>
    </message>
    <message>
        <source>--title and --like are for a ready-made assignment. A lesson has its own.</source>
        <translation>--title 和 --like 只用于现成作业。课件有自己的标题和设置。</translation>
    </message>
    <message>
        <source>Name a lesson and a folder, as in “%1”.</source>
        <translation>请指定一个课件和一个文件夹，例如“%1”。</translation>
    </message>
    <message>
        <source>“%1” is there already, and hand-ins for it can be marked only with it. Choose another folder, or add --replace.</source>
        <translation>“%1”已存在，而它的答卷只能用它来批改。请另选文件夹，或加上 --replace。</translation>
    </message>
    <message>
        <source>LESSON | backpropagation | perceptron --out FOLDER [options]</source>
        <translation>LESSON | backpropagation | perceptron --out FOLDER [选项]</translation>
    </message>
    <message>
        <source>Makes an assignment: a copy for the students, without the key, and one for marking.</source>
        <translation>生成作业：一份不含答案的学生版，一份批改用的教师版。</translation>
    </message>
    <message>
        <source>The step-by-step table, the scores of each epoch, the model for numpy, or its training for PyTorch.</source>
        <translation>步骤表、每轮的得分、用于 numpy 的模型，或用于 PyTorch 的训练过程。</translation>
    </message>
    <message>
        <source>Where to write it: .csv, .md or .tex for the steps, .csv for the curves, and .py for the scripts.</source>
        <translation>写入的位置：步骤表用 .csv、.md 或 .tex，曲线用 .csv，脚本用 .py。</translation>
    </message>
    <message>
        <source>.csv, .md or .tex</source>
        <translation>.csv、.md 或 .tex</translation>
    </message>
    <message>
        <source>--out: expected a name that ends in %1, not &quot;%2&quot;</source>
        <translation>--out：名称应以 %1 结尾，不能是“%2”</translation>
    </message>
    <message>
        <source>--what and --out are needed, as in --what steps --out steps.csv.</source>
        <translation>需要给出 --what 和 --out，例如 --what steps --out steps.csv。</translation>
    </message>
    <message>
        <source>--out names the source, which it would replace.</source>
        <translation>--out 指向来源文件，会把它覆盖。</translation>
    </message>
    <message>
        <source>SOURCE [options] --what steps|curves|script|torch --out FILE</source>
        <translation>SOURCE [选项] --what steps|curves|script|torch --out FILE</translation>
    </message>
    <message>
        <source>Trains as train does, then writes its steps, its curves or a Python script.</source>
        <translation>像 train 那样训练，然后写出步骤表、曲线或 Python 脚本。</translation>
    </message>
    <message>
        <source>Says whether one neuron can tell the two classes apart.</source>
        <translation>判断单个神经元能否区分这两个类别。</translation>
    </message>
    <message>
        <source>Prints JSON in place of text.</source>
        <translation>输出 JSON 而不是文本。</translation>
    </message>
    <message>
        <source>--separable needs two classes, but the target is a number to fit. Choose another --target, or --task classify.</source>
        <translation>--separable 需要两个类别，而目标值是要拟合的数值。请另选 --target，或使用 --task classify。</translation>
    </message>
    <message>
        <source>--separable needs two classes, but there are %1. Keep two with --classes A,B.</source>
        <translation>--separable 需要两个类别，而现在有 %1 个。请用 --classes A,B 保留两个。</translation>
    </message>
    <message>
        <source>SOURCE [options]</source>
        <translation>SOURCE [选项]</translation>
    </message>
    <message>
        <source>Says how the data were read.</source>
        <translation>说明数据是如何读取的。</translation>
    </message>
    <message>
        <source>Prints the result as JSON.</source>
        <translation>以 JSON 输出结果。</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>FAILS</source>
        <translation>未通过</translation>
    </message>
    <message numerus="yes">
        <source>%n goal</source>
        <comment>%n goals</comment>
        <translation>
            <numerusform>%n 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Use “lesson list”, or “lesson check” with any lesson files. To open a lesson, name its file alone.</source>
        <translation>请使用“lesson list”，或“lesson check”加任意课件文件。要打开课件，只给出它的文件名即可。</translation>
    </message>
    <message>
        <source>list | check [FILE...]</source>
        <translation>list | check [FILE...]</translation>
    </message>
    <message>
        <source>Lists the lessons, or proves that each goal is false at first and true after its solution.</source>
        <translation>列出各课，或验证每个任务起初未完成、执行解法后即完成。</translation>
    </message>
    <message>
        <source>Writes the marks there, and the feedback beside them.</source>
        <translation>把成绩写到那里，并在旁边写入反馈。</translation>
    </message>
    <message>
        <source>The class list, in place of the one beside the assignment.</source>
        <translation>指定学生名单，而不用作业旁边的那份。</translation>
    </message>
    <message>
        <source>Name your copy of the assignment and the folder of hand-ins, as in “%1”.</source>
        <translation>请指定你的那份作业文件和存放提交文件的文件夹，例如“%1”。</translation>
    </message>
    <message>
        <source>--out: the marks need a file whose name ends in .csv.</source>
        <translation>--out：成绩文件的名称须以 .csv 结尾。</translation>
    </message>
    <message>
        <source>“%1” is not a table of marks as Neuron Lab wrote it, so it was not replaced. Pick another name.</source>
        <translation>“%1”不是 Neuron Lab 写出的原样成绩表，因此未被替换。请另取一个名称。</translation>
    </message>
    <message>
        <source>Marking: %1%</source>
        <translation>正在批改：%1%</translation>
    </message>
    <message>
        <source>The marks are in “%1”, and each student&apos;s feedback in “%2”.</source>
        <translation>成绩在“%1”中，每个学生的反馈在“%2”中。</translation>
    </message>
    <message>
        <source>ASSIGNMENT FOLDER [--out FILE.csv] [--class FILE]</source>
        <translation>ASSIGNMENT FOLDER [--out FILE.csv] [--class FILE]</translation>
    </message>
    <message>
        <source>Marks every hand-in in a folder or a zip archive, and says how the class did.</source>
        <translation>批改文件夹或 zip 压缩包中的每份答卷，并给出全班的情况。</translation>
    </message>
    <message>
        <source>Two files are needed: an EXPERIMENT, which train --save writes, and then the DATA to predict.</source>
        <translation>需要两个文件：先是由 train --save 写出的 EXPERIMENT，然后是要预测的 DATA。</translation>
    </message>
    <message>
        <source>EXPERIMENT DATA [options]</source>
        <translation>EXPERIMENT DATA [选项]</translation>
    </message>
    <message>
        <source>Prints the rows of the file DATA as CSV, with a saved experiment&apos;s predictions.</source>
        <translation>以 CSV 输出文件 DATA 中的样本，并附上已保存的实验给出的预测。</translation>
    </message>
    <message>
        <source>expected a size such as 1280x720, each side from %1 to %2, not &quot;%3&quot;</source>
        <translation>应为 1280x720 这样的尺寸，每边在 %1 到 %2 之间，不能是“%3”</translation>
    </message>
    <message>
        <source>expected a file name that ends in .png, .svg, .pdf or .gif, not &quot;%1&quot;</source>
        <translation>文件名应以 .png、.svg、.pdf 或 .gif 结尾，不能是“%1”</translation>
    </message>
    <message>
        <source>expected the name of a folder</source>
        <translation>应为文件夹的名称</translation>
    </message>
    <message>
        <source>Drawing the animation: %1 of 100</source>
        <translation>正在绘制动画：%1/100</translation>
    </message>
    <message>
        <source>What to draw (window): %1.</source>
        <translation>要绘制的内容（window）：%1。</translation>
    </message>
    <message>
        <source>In pixels (1280x720).</source>
        <translation>以像素为单位（1280x720）。</translation>
    </message>
    <message>
        <source>Where to draw it: a .png, .svg or .pdf file, or a .gif for an animation.</source>
        <translation>绘制到哪里：.png、.svg 或 .pdf 文件，动画则用 .gif。</translation>
    </message>
    <message>
        <source>Draws an animation as numbered PNG files.</source>
        <translation>把动画绘制成带编号的 PNG 文件。</translation>
    </message>
    <message>
        <source>How long an animation lasts, from %1 to %2 (%3).</source>
        <translation>动画的时长，%1 到 %2 秒（%3）。</translation>
    </message>
    <message>
        <source>Rewinds to this step after training. An animation ends there.</source>
        <translation>训练后回退到这一步。动画在这里结束。</translation>
    </message>
    <message>
        <source>The weight or threshold that the views chain and slope follow, counted from 1 by layer, then neuron (1).</source>
        <translation>视图 chain 和 slope 追踪的权重或阈值，依次按层、神经元从 1 数起（1）。</translation>
    </message>
    <message>
        <source>--out is needed: the .png, .svg, .pdf or .gif file to draw to.</source>
        <translation>需要给出 --out：要绘制到的 .png、.svg、.pdf 或 .gif 文件。</translation>
    </message>
    <message>
        <source>--frames and --seconds are for an animation, so --out must name a .gif file, or be left out.</source>
        <translation>--frames 和 --seconds 用于动画，所以 --out 必须是 .gif 文件，或者省略。</translation>
    </message>
    <message>
        <source>The view %1 does not follow a run step by step, so it gives no animation.</source>
        <translation>视图 %1 不随训练逐步变化，所以无法生成动画。</translation>
    </message>
    <message>
        <source>--rates, --lane and --compare go with the views window, rates, weights, race, lanes, sweep and finder.</source>
        <translation>--rates、--lane 和 --compare 须与视图 window、rates、weights、race、lanes、sweep 或 finder 一起使用。</translation>
    </message>
    <message>
        <source>--parameter goes with the views chain and slope.</source>
        <translation>--parameter 须与视图 chain 或 slope 一起使用。</translation>
    </message>
    <message>
        <source>SOURCE [options] --view V --size WxH --out FILE</source>
        <translation>SOURCE [选项] --view V --size WxH --out FILE</translation>
    </message>
    <message>
        <source>Trains as train does, then draws a view of the window to a file, still or moving.</source>
        <translation>像 train 那样训练，然后把窗口的某个视图绘制成静态或动态的图片文件。</translation>
    </message>
    <message>
        <source>A sweep takes its rates from --rates, not from --rate.</source>
        <translation>扫描的学习率取自 --rates，而不是 --rate。</translation>
    </message>
    <message>
        <source>--rates is needed, with a list such as %1, or else --lane.</source>
        <translation>需要给出 --rates 及 %1 这样的列表，或者给出 --lane。</translation>
    </message>
    <message>
        <source>A sweep makes up to %1 runs. Your --rates, --lane and --seeds ask for %2 × %3.</source>
        <translation>一次扫描最多训练 %1 次，而你的 --rates、--lane 和 --seeds 要求 %2 × %3。</translation>
    </message>
    <message numerus="yes">
        <source>%n lane</source>
        <comment>%n lanes</comment>
        <translation>
            <numerusform>%n 条赛道</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seed</source>
        <comment>%n seeds</comment>
        <translation>
            <numerusform>%n 个种子</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <translation>已完成 %1/%2 次训练</translation>
    </message>
    <message>
        <source>--seeds draws new starts, and a saved run goes on from its step. Add --seed 1 to begin it again.</source>
        <translation>--seeds 会抽取新的起点，而已保存的训练是从保存的那一步继续的。加上 --seed 1 可让它重新开始。</translation>
    </message>
    <message>
        <source>each rate below</source>
        <translation>学习率见下</translation>
    </message>
    <message>
        <source>changed as each lane says</source>
        <translation>按各赛道的设置改动</translation>
    </message>
    <message>
        <source>SOURCE --rates A,B,... | --lane &quot;NAME=VALUE ...&quot; [--seeds N] [options]</source>
        <translation>SOURCE --rates A,B,... | --lane &quot;NAME=VALUE ...&quot; [--seeds N] [选项]</translation>
    </message>
    <message>
        <source>Trains the same start with several rates or other settings, and compares the runs.</source>
        <translation>从同一起点用多个学习率或其他设置分别训练，并加以对比。</translation>
    </message>
    <message>
        <source>Writes the experiment, as it ends, to a .neuronlab file.</source>
        <translation>把训练结束时的实验写入 .neuronlab 文件。</translation>
    </message>
    <message>
        <source>Prints the arithmetic of every step.</source>
        <translation>输出每一步的运算过程。</translation>
    </message>
    <message>
        <source>Step %1, epoch %2: %3</source>
        <translation>第 %1 步，第 %2 轮：%3</translation>
    </message>
    <message>
        <source>expected a name that ends in .neuronlab, not &quot;%1&quot;</source>
        <translation>名称应以 .neuronlab 结尾，不能是“%1”</translation>
    </message>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>文件夹“%1”不存在。</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be written: %2.</source>
        <translation>无法写入文件夹“%1”：%2。</translation>
    </message>
    <message>
        <source>Trains, and prints a summary.</source>
        <translation>训练并输出摘要。</translation>
    </message>
    <message>
        <source>[SOURCE] [options]</source>
        <translation>[SOURCE] [选项]</translation>
    </message>
    <message>
        <source>Opens the window, on the AND gate unless a SOURCE or a lesson file is given.</source>
        <translation>打开窗口。未给出 SOURCE 或课件文件时，使用 AND 门。</translation>
    </message>
    <message>
        <source>How many different exercises, up to %1 (%2). --seed picks the set.</source>
        <translation>生成多少道不同的习题，最多 %1 道（%2）。--seed 决定是哪一套。</translation>
    </message>
    <message>
        <source>A list of the students. Each gets a named sheet in a file of their own.</source>
        <translation>学生名单。每人得到一份带姓名的练习卷，各存为一个文件。</translation>
    </message>
    <message>
        <source>The size of the pages (a4).</source>
        <translation>页面的大小（a4）。</translation>
    </message>
    <message>
        <source>The folder for the files. It is made if need be.</source>
        <translation>存放文件的文件夹，不存在时会自动创建。</translation>
    </message>
    <message>
        <source>Replaces worksheets that are already in that folder.</source>
        <translation>替换该文件夹中已有的练习卷。</translation>
    </message>
    <message>
        <source>“%1” already holds %2. Name another folder, or add --replace.</source>
        <translation>“%1”中已有 %2。请另选文件夹，或加上 --replace。</translation>
    </message>
    <message>
        <source>--out is needed: the folder to write the worksheets to.</source>
        <translation>需要给出 --out：要写入练习卷的文件夹。</translation>
    </message>
    <message>
        <source>Each exercise has a start of its own, in place of the one given.</source>
        <translation>每道习题都有自己的起点，不使用给定的起点。</translation>
    </message>
    <message>
        <source>The page sets how long an exercise may take, not --epochs or --steps.</source>
        <translation>习题的长度由页面决定，而不是由 --epochs 或 --steps 决定。</translation>
    </message>
    <message>
        <source>SOURCE [options] --count N --seed S --out DIR</source>
        <translation>SOURCE [选项] --count N --seed S --out DIR</translation>
    </message>
    <message>
        <source>Writes different exercises for pencil and paper and their answer key, as PDF, LaTeX, CSV and Moodle XML.</source>
        <translation>生成各不相同的笔算习题及其参考答案，格式为 PDF、LaTeX、CSV 和 Moodle XML。</translation>
    </message>
    <message>
        <source>The language of all text for people (the system&apos;s).</source>
        <translation>所有供人阅读的文本使用的语言（跟随系统）。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>There is not enough memory for these data.</source>
        <translation>内存不足，无法处理这些数据。</translation>
    </message>
    <message>
        <source>momentum %1</source>
        <translation>动量 %1</translation>
    </message>
    <message>
        <source>%1 with %2 = %3</source>
        <translation>%1（%2 = %3）</translation>
    </message>
    <message>
        <source>a goal&apos;s work has too many actions</source>
        <translation>某个任务的操作过多</translation>
    </message>
    <message>
        <source>a goal has too many answers</source>
        <translation>某个任务的答案过多</translation>
    </message>
    <message>
        <source>a page has too many runs</source>
        <translation>某一页的训练次数过多</translation>
    </message>
    <message>
        <source>it has too many pages</source>
        <translation>它的页数过多</translation>
    </message>
    <message>
        <source>Line %1, column %2 (%3): %4</source>
        <translation>第 %1 行第 %2 列（%3）：%4</translation>
    </message>
    <message>
        <source>A factor is 0 on this row, so a nudge to %1 does not move the loss.</source>
        <translation>在此样本上有一个因子为 0，所以微调 %1 不会改变损失。</translation>
    </message>
    <message>
        <source>Nudge %2 by %1: the loss moves by %3, and that ÷ %1 is %4.</source>
        <translation>把 %2 微调 %1：损失变化 %3，再 ÷ %1 得 %4。</translation>
    </message>
    <message numerus="yes">
        <source>minus w × %1, on %n path</source>
        <comment>minus w × %1, on %n paths</comment>
        <translation>
            <numerusform>w × %1 取负，%n 条路径</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>w × %1 on %n path</source>
        <comment>w × %1 on %n paths</comment>
        <translation>
            <numerusform>w × %1，%n 条路径</numerusform>
        </translation>
    </message>
    <message>
        <source>from output − target</source>
        <translation>来自输出 − 目标值</translation>
    </message>
    <message>
        <source>cross-entropy cancels the slope</source>
        <translation>交叉熵约去了斜率</translation>
    </message>
    <message>
        <source>through the softmax</source>
        <translation>经过 softmax</translation>
    </message>
    <message>
        <source>the same everywhere</source>
        <translation>处处相同</translation>
    </message>
    <message>
        <source>%1 is above 0</source>
        <translation>%1 大于 0</translation>
    </message>
    <message>
        <source>%1 is not above 0</source>
        <translation>%1 不大于 0</translation>
    </message>
    <message>
        <source>slope of %1</source>
        <translation>%1 的斜率</translation>
    </message>
    <message>
        <source>it is added</source>
        <translation>它是被加上的</translation>
    </message>
    <message>
        <source>it is subtracted</source>
        <translation>它是被减去的</translation>
    </message>
    <message>
        <source>its input, %1</source>
        <translation>它的输入 %1</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>ᵀ swaps rows and columns, f′ is the slope, and ∘ multiplies entry by entry</source>
        <translation>ᵀ 表示转置，f′ 是斜率，∘ 表示对应元素相乘</translation>
    </message>
    <message>
        <source>each weight gains the change that is worked out under Words</source>
        <translation>每个权重加上“文字”写法中算出的改变量</translation>
    </message>
    <message>
        <source>expected two different numbers</source>
        <translation>应为两个不同的数</translation>
    </message>
    <message>
        <source>expected a layer of the network, and one of its neurons</source>
        <translation>应为网络的某一层及该层的某个神经元</translation>
    </message>
    <message>
        <source>a pinned curve can have up to %1 points</source>
        <translation>固定的曲线最多可以有 %1 个点</translation>
    </message>
    <message>
        <source>expected epochs that rise from 0 or more, each with its error</source>
        <translation>应为从 0 或更大的数起递增的轮数，各带一个误差</translation>
    </message>
    <message>
        <source>expected up to %1 strokes of %2 points, with numbers from 0 to 1</source>
        <translation>应为最多 %1 笔，每笔最多 %2 个点，数值在 0 到 1 之间</translation>
    </message>
    <message>
        <source>each neuron&apos;s sum, then its output</source>
        <translation>先算每个神经元的加权和，再算它的输出</translation>
    </message>
    <message>
        <source>%1 leads, so:</source>
        <translation>%1 最大，所以是：</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>the chain rule, from the loss back</source>
        <translation>从损失往回用链式法则</translation>
    </message>
    <message>
        <source>%1 = what comes back × slope</source>
        <translation>%1 = 传回来的量 × 斜率</translation>
    </message>
    <message>
        <source>each weight moves against its gradient</source>
        <translation>每个权重逆着自己的梯度移动</translation>
    </message>
    <message numerus="yes">
        <source>each weight changes by Σ %1 × input over %n row</source>
        <comment>each weight changes by Σ %1 × input over all %n rows</comment>
        <translation>
            <numerusform>每个权重的改变量取 %n 个样本上的 Σ %1 × 输入</numerusform>
        </translation>
    </message>
    <message>
        <source>each weight moves against %1 × its input</source>
        <translation>每个权重逆着 %1 × 它的输入移动</translation>
    </message>
    <message>
        <source>each weight follows %1 × its input</source>
        <translation>每个权重顺着 %1 × 它的输入移动</translation>
    </message>
    <message>
        <source>In units</source>
        <translation>原单位</translation>
    </message>
    <message>
        <source>sign</source>
        <translation>sign</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer version of Neuron Lab, in format %2. This version reads up to format %3. Update Neuron Lab to open it.</source>
        <translation>“%1”由更新版本的 Neuron Lab 以格式 %2 保存，而本版本最高只能读取格式 %3。请更新 Neuron Lab 后再打开。</translation>
    </message>
    <message>
        <source>there is no page. Begin each with “## ” and its title</source>
        <translation>没有任何页面。每一页都应以“## ”加标题开头</translation>
    </message>
    <message>
        <source>this is not UTF-8 text. Save the lesson again as plain text in UTF-8</source>
        <translation>这不是 UTF-8 文本。请把课件重新保存为 UTF-8 编码的纯文本</translation>
    </message>
    <message>
        <source>a lesson has one title. A page begins with “## ”</source>
        <translation>一个课件只有一个标题。页面应以“## ”开头</translation>
    </message>
    <message>
        <source>expected a title of 1 to 200 letters</source>
        <translation>标题应为 1 到 200 个字符</translation>
    </message>
    <message>
        <source>a lesson can have up to %1 pages</source>
        <translation>一个课件最多可以有 %1 页</translation>
    </message>
    <message>
        <source>a lesson loads nothing from outside, so it has no pictures</source>
        <translation>课件不从外部加载任何内容，所以不能有图片</translation>
    </message>
    <message>
        <source>a letter can have up to %1 accents</source>
        <translation>一个字符最多可以带 %1 个附加符号</translation>
    </message>
    <message>
        <source>expected a name, a colon and a value, as in “%1”. Each stands on one line</source>
        <translation>应为名称、英文冒号和值，例如“%1”，每项各占一行</translation>
    </message>
    <message>
        <source>a lab block can have up to %1 lines of %2 letters</source>
        <translation>lab 块最多可以有 %1 行，每行最多 %2 个字符</translation>
    </message>
    <message>
        <source>this page has a %1 block already</source>
        <translation>本页已经有一个 %1 块了</translation>
    </message>
    <message>
        <source>this block is never closed with %1</source>
        <translation>这个块没有用 %1 结束</translation>
    </message>
    <message>
        <source>The work does not meet the goal.</source>
        <translation>所做的操作没有完成任务。</translation>
    </message>
    <message>
        <source>“%1” is chosen.</source>
        <translation>选了“%1”。</translation>
    </message>
    <message>
        <source>A blank is empty.</source>
        <translation>有一个空没有填。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>this page has its data in a table already</source>
        <translation>本页的数据已经写在 table 块中了</translation>
    </message>
    <message>
        <source>this page has no data. Add a lab block with a line such as “data: and”</source>
        <translation>本页没有数据。请添加一个 lab 块，写上“data: and”这样的一行</translation>
    </message>
    <message>
        <source>this page has its data in an experiment already</source>
        <translation>本页的数据已经写在 experiment 块中了</translation>
    </message>
    <message>
        <source>expected up to %1 rates of 0 or more</source>
        <translation>应为最多 %1 个不小于 0 的学习率</translation>
    </message>
    <message>
        <source>the view “%1” has nothing to show of this experiment</source>
        <translation>对此实验，视图“%1”没有可显示的内容</translation>
    </message>
    <message>
        <source>expected up to %1 different views</source>
        <translation>应为最多 %1 个不同的视图</translation>
    </message>
    <message>
        <source>expected a value after “%1:”</source>
        <translation>“%1:”后面应有一个值</translation>
    </message>
    <message>
        <source>it needs a control that the page does not list</source>
        <translation>它需要本页没有列出的控件</translation>
    </message>
    <message>
        <source>there is no practice view, or no step left to practise</source>
        <translation>没有 practice 视图，或者已没有可练习的步骤</translation>
    </message>
    <message>
        <source>%1 cannot be worked out. Write it as in “2 * (w - 1)”</source>
        <translation>无法计算%1。请仿照“2 * (w - 1)”来写</translation>
    </message>
    <message>
        <source>%1 has no “draw:” or “let:” line above</source>
        <translation>%1在上方没有对应的“draw:”或“let:”行</translation>
    </message>
    <message>
        <source>%1 has handed in more than once, and the latest counts.</source>
        <translation>%1提交了不止一次，以最后一次为准。</translation>
    </message>
    <message>
        <source>Someone of another name has typed the same id.</source>
        <translation>另一个姓名不同的人输入了相同的学号。</translation>
    </message>
    <message>
        <source>the setting %1 is out of range</source>
        <translation>设置%1超出范围</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Use a linear output</source>
        <translation>改用线性输出</translation>
    </message>
    <message numerus="yes">
        <source>That is about the least loss that a linear neuron can have here with its threshold fixed.</source>
        <comment>That is about the least loss that linear neurons can have here with their thresholds fixed.</comment>
        <translation>
            <numerusform>阈值固定时，这差不多已是线性神经元在这里能达到的最小损失。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is about the least loss that a linear neuron can have here.</source>
        <comment>That is about the least loss that linear neurons can have here.</comment>
        <translation>
            <numerusform>这差不多已是线性神经元在这里能达到的最小损失。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some targets lie outside the values that the output&apos;s activation can give.</source>
        <translation>有些目标值超出了输出激活函数的取值范围。</translation>
    </message>
    <message>
        <source>Code classes 0 and 1</source>
        <translation>类别编码为 0 和 1</translation>
    </message>
    <message numerus="yes">
        <source>%1 has the same weights as another.</source>
        <comment>%1 have the same weights as another.</comment>
        <translation>
            <numerusform>%1与同层的另一个神经元权重相同。</numerusform>
        </translation>
    </message>
    <message>
        <source>Neurons that start equal get equal changes, so they stay equal and act as one.</source>
        <translation>起点相同的神经元得到的改变量也相同，所以它们始终相同，只相当于一个。</translation>
    </message>
    <message>
        <source>A sum of sums is still a sum, so linear hidden neurons can do no more than none at all.</source>
        <translation>加权和的加权和仍是加权和，所以线性的隐藏神经元有和没有一个样。</translation>
    </message>
    <message>
        <source>The rate of %1 is too low: the steps are too short to get there.</source>
        <translation>学习率 %1 太低：步子太小，走不到终点。</translation>
    </message>
    <message numerus="yes">
        <source>The rate of %1 is too high: after its long steps, %n ReLU is dead.</source>
        <comment>The rate of %1 is too high: after its long steps, %n ReLUs are dead.</comment>
        <translation>
            <numerusform>学习率 %1 太高：几个大步之后，有 %n 个 ReLU 死亡了。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rate of %1 is too high: its long steps have left neurons saturated, with no slope to learn by.</source>
        <translation>学习率 %1 太高：过大的步子使神经元饱和，没有斜率可供学习。</translation>
    </message>
    <message>
        <source>The rate of %1 is too high: the steps jump past the low ground.</source>
        <translation>学习率 %1 太高：每一步都跳过了低处。</translation>
    </message>
    <message>
        <source>The rate has fallen to %1, too soon for the run to finish.</source>
        <translation>学习率已降到 %1，降得太早，训练来不及完成。</translation>
    </message>
    <message>
        <source>Stop the decay</source>
        <translation>停止衰减</translation>
    </message>
    <message>
        <source>The penalty holds the weights too close to 0.</source>
        <translation>惩罚项把权重压得太接近 0。</translation>
    </message>
    <message>
        <source>A tenth of the penalty</source>
        <translation>惩罚减为十分之一</translation>
    </message>
    <message>
        <source>Remove the penalty</source>
        <translation>去掉惩罚项</translation>
    </message>
    <message>
        <source>A threshold that cannot learn holds it back.</source>
        <translation>不能学习的阈值拖了后腿。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is dead.</source>
        <comment>%1 are dead.</comment>
        <translation>
            <numerusform>%1已死亡。</numerusform>
        </translation>
    </message>
    <message>
        <source>A ReLU whose sum stays below its threshold gives 0 and has no slope, so no row can teach it.</source>
        <translation>加权和始终低于阈值的 ReLU 输出为 0，也没有斜率，所以任何样本都教不了它。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is saturated.</source>
        <comment>%1 are saturated.</comment>
        <translation>
            <numerusform>%1已饱和。</numerusform>
        </translation>
    </message>
    <message>
        <source>Far from its threshold the activation is flat, so almost no gradient gets through.</source>
        <translation>远离阈值时激活函数是平的，所以梯度几乎传不过去。</translation>
    </message>
    <message>
        <source>The output is dead: its activation is flat at every row that it misses, so those rows cannot move the weights.</source>
        <translation>输出神经元已死亡：在它答错的每个样本处，激活函数都是平的，所以这些样本无法改变权重。</translation>
    </message>
    <message>
        <source>The output is saturated: its activation is flat at every row that it misses, so those rows barely move the weights.</source>
        <translation>输出神经元已饱和：在它答错的每个样本处，激活函数都是平的，所以这些样本几乎改变不了权重。</translation>
    </message>
    <message>
        <source>Use cross-entropy</source>
        <translation>改用交叉熵</translation>
    </message>
    <message>
        <source>The gradient vanishes on its way back: each layer shrinks it, and the first gets %1 of what the last does.</source>
        <translation>梯度在回传途中消失了：每经过一层都会缩小，第一层得到的只有最后一层的 %1 倍。</translation>
    </message>
    <message>
        <source>Use one hidden layer</source>
        <translation>只用一个隐藏层</translation>
    </message>
    <message>
        <source>%1, and some always will be</source>
        <translation>%1，而且总会有样本答错</translation>
    </message>
    <message>
        <source>This start leads to a local minimum or a plateau, and another does not.</source>
        <translation>这个起点通向局部极小值或平坦区，换一个起点则不会。</translation>
    </message>
    <message>
        <source>The model is too small: these rows need a hidden layer.</source>
        <translation>模型太小：这些样本需要隐藏层。</translation>
    </message>
    <message>
        <source>The network is too small for these rows.</source>
        <translation>对这些样本来说，网络太小了。</translation>
    </message>
    <message>
        <source>step %1, on row %2</source>
        <translation>第 %1 步，样本 %2</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>change</source>
        <translation>改变量</translation>
    </message>
    <message>
        <source>after</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>untried</source>
        <translation>未尝试</translation>
    </message>
    <message>
        <source>%1 is fixed at %2</source>
        <translation>%1 固定为 %2</translation>
    </message>
    <message>
        <source>no row wrong</source>
        <translation>没有样本答错</translation>
    </message>
    <message>
        <source>an epoch without a mistake</source>
        <translation>整整一轮不出错</translation>
    </message>
    <message>
        <source>a loss that stays within 1% of the lowest possible</source>
        <translation>损失与可能的最低值相差始终不超过 1%</translation>
    </message>
    <message>
        <source>a loss below %1 with no row wrong</source>
        <translation>损失低于 %1 且没有样本答错</translation>
    </message>
    <message>
        <source>a loss below %1</source>
        <translation>损失低于 %1</translation>
    </message>
    <message>
        <source>cannot train</source>
        <translation>无法训练</translation>
    </message>
    <message>
        <source>no line fits</source>
        <translation>线性不可分</translation>
    </message>
    <message>
        <source>crawls</source>
        <translation>缓慢</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>平稳</translation>
    </message>
    <message>
        <source>fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>zigzags</source>
        <translation>振荡</translation>
    </message>
    <message>
        <source>overshoots</source>
        <translation>冲过头</translation>
    </message>
    <message>
        <source>levels off</source>
        <translation>不再下降</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>循环</translation>
    </message>
    <message numerus="yes">
        <source>%n epoch</source>
        <comment>%n epochs</comment>
        <translation>
            <numerusform>%n 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>在使用%1时</translation>
    </message>
    <message>
        <source>near rate %1 with momentum %2</source>
        <translation>在学习率 %1 附近、动量为 %2 时</translation>
    </message>
    <message numerus="yes">
        <source>with %n hidden neuron in each layer</source>
        <comment>with %n hidden neurons in each layer</comment>
        <translation>
            <numerusform>在每层有 %n 个隐藏神经元时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>with %n hidden neuron</source>
        <comment>with %n hidden neurons</comment>
        <translation>
            <numerusform>在有 %n 个隐藏神经元时</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 up, every run diverged.</source>
        <translation>从 %1 起，每次训练都发散。</translation>
    </message>
    <message>
        <source>From %1 up, most runs diverged.</source>
        <translation>从 %1 起，多数训练发散。</translation>
    </message>
    <message>
        <source>That setting gets %1% right in the final test.</source>
        <translation>该设置在最终测试中的准确率为 %1%。</translation>
    </message>
    <message>
        <source>That setting&apos;s loss in the final test is %1.</source>
        <translation>该设置在最终测试中的损失为 %1。</translation>
    </message>
    <message>
        <source>the hidden layer</source>
        <translation>隐藏层</translation>
    </message>
    <message>
        <source>hidden layer %1</source>
        <translation>第 %1 隐藏层</translation>
    </message>
    <message numerus="yes">
        <source>The only neuron in %1</source>
        <comment>All %n neurons in %1</comment>
        <translation>
            <numerusform>%1的全部 %n 个神经元</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n neuron in %2</source>
        <comment>%1 of %n neurons in %2</comment>
        <translation>
            <numerusform>%2的 %n 个神经元中有 %1 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wrong</source>
        <comment>%n wrong</comment>
        <translation>
            <numerusform>答错 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>R² %1</source>
        <translation>R² %1</translation>
    </message>
    <message>
        <source>%1 in validation</source>
        <translation>%1（验证集）</translation>
    </message>
    <message numerus="yes">
        <source>%1 after %n epoch</source>
        <comment>%1 after %n epochs</comment>
        <translation>
            <numerusform>%1（%n 轮后）</numerusform>
        </translation>
    </message>
    <message>
        <source>Not trained, as the limit is 0.</source>
        <translation>上限为 0，所以未训练。</translation>
    </message>
    <message>
        <source>Converged after %1.</source>
        <translation>经过 %1后收敛。</translation>
    </message>
    <message>
        <source>Cycling after %1.</source>
        <translation>经过 %1后陷入循环。</translation>
    </message>
    <message>
        <source>Stalled after %1.</source>
        <translation>经过 %1后停滞。</translation>
    </message>
    <message>
        <source>Diverged after %1.</source>
        <translation>经过 %1后发散。</translation>
    </message>
    <message>
        <source>Stopped at the limit after %1.</source>
        <translation>经过 %1后达到上限，已停止。</translation>
    </message>
    <message>
        <source>A good fit: %1, at about the least loss that a linear model can have here.</source>
        <translation>拟合良好：%1，损失已接近线性模型在这里能达到的最小值。</translation>
    </message>
    <message>
        <source>A good fit: %1, with an RMSE of %2 against the baseline&apos;s %3.</source>
        <translation>拟合良好：%1，RMSE 为 %2，而基线为 %3。</translation>
    </message>
    <message>
        <source>A good fit: %1. Always answering the commonest class gets %2 wrong.</source>
        <translation>拟合良好：%1。若总是回答最常见的类别，会答错 %2 个。</translation>
    </message>
    <message>
        <source>net</source>
        <translation>净输入</translation>
    </message>
    <message>
        <source>%1 per %2</source>
        <extracomment>The slope of one quantity against another, such as &quot;loss per h₁&quot;.</extracomment>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>With the rest of the batch, %1 becomes %2</source>
        <translation>算上这一批的其余样本，%1 变为 %2</translation>
    </message>
    <message>
        <source>With the optimiser or the penalty, %1 becomes %2</source>
        <translation>算上优化器或惩罚项，%1 变为 %2</translation>
    </message>
    <message>
        <source>inputs of your own</source>
        <translation>你自己的输入</translation>
    </message>
    <message>
        <source>%1 is “%2”</source>
        <translation>%1 是“%2”</translation>
    </message>
    <message>
        <source>Inputs, after scaling: %1.</source>
        <translation>缩放后的输入：%1。</translation>
    </message>
    <message>
        <source>The target is %1 for “%2” and %3 for “%4”.</source>
        <translation>“%2”的目标值为 %1，“%4”的目标值为 %3。</translation>
    </message>
    <message>
        <source>%1 stands for “%2”</source>
        <translation>%1 代表“%2”</translation>
    </message>
    <message>
        <source>Outputs, after scaling: %1.</source>
        <translation>缩放后的输出：%1。</translation>
    </message>
    <message>
        <source>The sum is %1, y = %2(sum%3), and the error is target − y.</source>
        <translation>加权和为 %1，y = %2(加权和%3)，误差为目标值 − y。</translation>
    </message>
    <message>
        <source>y is 1 for the neuron whose sum is furthest above its threshold, else %1.</source>
        <translation>加权和超出阈值最多的神经元 y 为 1，其余为 %1。</translation>
    </message>
    <message>
        <source>A sum within %1 of %2 is undecided, and a mistake. Above that y is 1, and below it %3.</source>
        <translation>加权和与 %2 相差不超过 %1 时为未定，算作出错。高于此范围 y 为 1，低于此范围 y 为 %3。</translation>
    </message>
    <message>
        <source>y is 1 if sum %1, else %2; a tie counts as a mistake.</source>
        <translation>若加权和 %1，则 y 为 1，否则为 %2；持平算作出错。</translation>
    </message>
    <message>
        <source>y is 1 if sum %1, else %2.</source>
        <translation>若加权和 %1，则 y 为 1，否则为 %2。</translation>
    </message>
    <message>
        <source>The error is target − y.</source>
        <translation>误差为目标值 − y。</translation>
    </message>
    <message>
        <source>A hidden neuron gives h = f(Σ w × x %1), where f is, layer by layer, %2.</source>
        <translation>隐藏神经元给出 h = f(Σ w × x %1)，其中各层的 f 依次为 %2。</translation>
    </message>
    <message>
        <source>A hidden neuron h is a step neuron on its own sum.</source>
        <translation>隐藏神经元 h 是按自己的加权和判断的阶跃神经元。</translation>
    </message>
    <message>
        <source>A hidden neuron gives h = %1(Σ w × x %2), and is an input x of the next layer.</source>
        <translation>隐藏神经元给出 h = %1(Σ w × x %2)，它又是下一层的输入 x。</translation>
    </message>
    <message>
        <source>perceptron</source>
        <translation>感知机</translation>
    </message>
    <message>
        <source>multiclass perceptron</source>
        <translation>多分类感知机</translation>
    </message>
    <message>
        <source>backpropagation</source>
        <translation>反向传播</translation>
    </message>
    <message>
        <source>the delta rule</source>
        <translation>δ 规则</translation>
    </message>
    <message>
        <source>the sign of the error in place of the error</source>
        <translation>用误差的符号代替误差</translation>
    </message>
    <message>
        <source>squared loss</source>
        <translation>平方损失</translation>
    </message>
    <message>
        <source>squared loss without the ½</source>
        <translation>不带 ½ 的平方损失</translation>
    </message>
    <message>
        <source>cross-entropy loss</source>
        <translation>交叉熵损失</translation>
    </message>
    <message>
        <source>a penalty on the weights</source>
        <translation>对权重的惩罚</translation>
    </message>
    <message>
        <source>At the start the rule is %1, with %2.</source>
        <extracomment>%2 is a list such as &quot;rate 0.1, squared loss and momentum 0&quot;.</extracomment>
        <translation>开始时的规则：%1；设置：%2。</translation>
    </message>
    <message numerus="yes">
        <source>A step takes the mean over %n row.</source>
        <comment>A step takes the mean over %n rows.</comment>
        <translation>
            <numerusform>每一步对 %n 个样本取平均。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A step takes the sum over %n row.</source>
        <comment>A step takes the sum over %n rows.</comment>
        <translation>
            <numerusform>每一步对 %n 个样本求和。</numerusform>
        </translation>
    </message>
    <message>
        <source>product</source>
        <translation>乘积</translation>
    </message>
    <message>
        <source>min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Each weight keeps a running mean of g, m, and one of g², v.</source>
        <translation>每个权重都记录 g 的滑动平均 m，以及 g² 的滑动平均 v。</translation>
    </message>
    <message>
        <source>Each weight gathers its g² in s.</source>
        <translation>每个权重把自己的 g² 累积在 s 中。</translation>
    </message>
    <message>
        <source>Each weight has a velocity, v.</source>
        <translation>每个权重都有一个速度 v。</translation>
    </message>
    <message>
        <source>y − target</source>
        <translation>y − 目标值</translation>
    </message>
    <message>
        <source>the sign of target − y</source>
        <translation>(目标值 − y) 的符号</translation>
    </message>
    <message>
        <source>%1 × slope</source>
        <translation>%1 × 斜率</translation>
    </message>
    <message>
        <source>always</source>
        <translation>恒为真</translation>
    </message>
    <message>
        <source>never</source>
        <translation>恒为假</translation>
    </message>
    <message>
        <source>single cut</source>
        <translation>分界点</translation>
    </message>
    <message>
        <source>straight line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>hyperplane</source>
        <translation>超平面</translation>
    </message>
    <message numerus="yes">
        <source>Estimated from %1 of %n row.</source>
        <comment>Estimated from %1 of %n rows.</comment>
        <translation>
            <numerusform>根据 %n 个样本中的 %1 个估计。</numerusform>
        </translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences in a row.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>.</source>
        <extracomment>A full stop.</extracomment>
        <translation>。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>A name in quotation marks.</extracomment>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Row %1 of column %2 holds %3, which the model has not met.</source>
        <translation>%2列第 %1 行的值是%3，模型没有见过它。</translation>
    </message>
    <message>
        <source>Column %1 holds %2, which the model has not met.</source>
        <translation>%1列的值是%2，模型没有见过它。</translation>
    </message>
    <message>
        <source>It knows %1.</source>
        <translation>它认识的有%1。</translation>
    </message>
    <message numerus="yes">
        <source>The saved file leaves out %n unused column of identifiers or free text: %1.</source>
        <comment>The saved file leaves out %n unused columns of identifiers or free text: %1.</comment>
        <translation>
            <numerusform>保存的文件略去了 %n 个未使用的标识符列或自由文本列：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The lesson has no “draw:” lines, so all students get the same numbers.</source>
        <translation>课件中没有“draw:”行，所以所有学生的题目数值都相同。</translation>
    </message>
    <message>
        <source>Each student&apos;s numbers are drawn from the id that they type.</source>
        <translation>每个学生的题目数值根据其输入的学号抽取。</translation>
    </message>
    <message numerus="yes">
        <source>The numbers of %n student were checked.</source>
        <comment>The numbers of %n students were checked.</comment>
        <translation>
            <numerusform>已检查 %n 名学生的题目数值。</numerusform>
        </translation>
    </message>
    <message>
        <source>No two have the same.</source>
        <translation>没有两人相同。</translation>
    </message>
    <message>
        <source>%1 of them have the same as someone else. Wider “draw:” lines would part them.</source>
        <translation>其中 %1 人与别人相同。放宽“draw:”行的范围可以把他们区分开。</translation>
    </message>
    <message>
        <source>Tell them to type their id as the list has it: that of %1 is %2.</source>
        <translation>请告诉学生按名单上的写法输入学号，例如%1的学号是%2。</translation>
    </message>
    <message>
        <source>It is for another assignment of the same title.</source>
        <translation>它属于另一份同名的作业。</translation>
    </message>
    <message>
        <source>It is for another assignment, %1.</source>
        <translation>它属于另一份作业%1。</translation>
    </message>
    <message>
        <source>It was not made with the students&apos; copy, but with one that has the key.</source>
        <translation>它不是用学生版完成的，而是用含答案的版本。</translation>
    </message>
    <message>
        <source>A hand-in by %1 has the id of %2, and so their numbers. It would get %3 of %4.</source>
        <translation>%1的答卷用了%2的学号，因而也用了对方的题目数值。它可得 %3 分（满分 %4 分）。</translation>
    </message>
    <message>
        <source>The key: %1</source>
        <translation>参考答案：%1</translation>
    </message>
    <message>
        <source>You gave: %1</source>
        <translation>你的答案：%1</translation>
    </message>
    <message>
        <source>That follows correctly from your earlier slip, and so costs nothing more.</source>
        <translation>这是由你前面的失误正确推出的，所以不再扣分。</translation>
    </message>
    <message>
        <source>There is no answer.</source>
        <translation>没有作答。</translation>
    </message>
    <message>
        <source>The work takes too long to check.</source>
        <translation>检查这些操作太耗时。</translation>
    </message>
    <message>
        <source>No hand-in for this assignment was found.</source>
        <translation>没有找到这份作业的答卷。</translation>
    </message>
    <message numerus="yes">
        <source>%n hand-in is marked.</source>
        <comment>%n hand-ins are marked.</comment>
        <translation>
            <numerusform>已批改 %n 份答卷。</numerusform>
        </translation>
    </message>
    <message>
        <source>The mean is %1 of %2.</source>
        <translation>平均 %1 分，满分 %2 分。</translation>
    </message>
    <message numerus="yes">
        <source>%n student has full marks.</source>
        <comment>%n students have full marks.</comment>
        <translation>
            <numerusform>得满分的有 %n 人。</numerusform>
        </translation>
    </message>
    <message>
        <source>Points: %1 of %2</source>
        <translation>得分：%1/%2</translation>
    </message>
    <message>
        <source>Work out one step of **backpropagation** for the row in the diagram. Keep four significant digits as you work, and give at least three.</source>
        <translation>对图中的样本算一步**反向传播**。计算过程中保留四位有效数字，答案至少给出三位。</translation>
    </message>
    <message>
        <source>Every neuron is a sigmoid, and the rate is 0.5.</source>
        <translation>每个神经元都使用 sigmoid，学习率为 0.5。</translation>
    </message>
    <message>
        <source>At an output, %1 has the sign of target − y. Each weight changes by rate × %1 × its input.</source>
        <translation>在输出处，%1 与目标值 − y 同号。每个权重的改变量是：学习率 × %1 × 它的输入。</translation>
    </message>
    <message>
        <source>At an output, %1 has the sign of y − target. Each weight changes by −rate × %1 × its input.</source>
        <translation>在输出处，%1 与 y − 目标值同号。每个权重的改变量是：−学习率 × %1 × 它的输入。</translation>
    </message>
    <message>
        <source>A bias is added to the sum, and has the input 1.</source>
        <translation>偏置加到加权和上，它的输入是 1。</translation>
    </message>
    <message>
        <source>A threshold is subtracted from the sum, and has the input −1.</source>
        <translation>阈值从加权和中减去，它的输入是 −1。</translation>
    </message>
    <message>
        <source>Forward: the output layer</source>
        <translation>前向：输出层</translation>
    </message>
    <message>
        <source>Forward: the hidden layer</source>
        <translation>前向：隐藏层</translation>
    </message>
    <message>
        <source>Forward: hidden layer %1</source>
        <translation>前向：第 %1 隐藏层</translation>
    </message>
    <message>
        <source>Back: %1 in the output layer</source>
        <translation>反向：输出层的 %1</translation>
    </message>
    <message>
        <source>Back: %1 in the hidden layer</source>
        <translation>反向：隐藏层的 %1</translation>
    </message>
    <message>
        <source>Back: %1 in hidden layer %2</source>
        <translation>反向：第 %2 隐藏层的 %1</translation>
    </message>
    <message>
        <source>One step of backpropagation</source>
        <translation>一步反向传播</translation>
    </message>
    <message>
        <source>The loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>The changes</source>
        <translation>改变量</translation>
    </message>
    <message>
        <source>What the neuron answers</source>
        <translation>神经元的答案</translation>
    </message>
    <message>
        <source>Work out the sum and the output y for each row.</source>
        <translation>算出每个样本的加权和与输出 y。</translation>
    </message>
    <message>
        <source>The sum is weight × input for each input, plus the bias. The neuron fires if that is above 0.</source>
        <translation>加权和是各个“权重 × 输入”之和，再加上偏置。它大于 0 时，神经元激发。</translation>
    </message>
    <message>
        <source>The sum is weight × input for each input. The neuron fires if that is above its threshold.</source>
        <translation>加权和是各个“权重 × 输入”之和。它大于阈值时，神经元激发。</translation>
    </message>
    <message>
        <source>If it fires, y is 1. Otherwise y is %1.</source>
        <translation>激发时 y 为 1，否则 y 为 %1。</translation>
    </message>
    <message>
        <source>Make it right</source>
        <translation>调整权重</translation>
    </message>
    <message>
        <source>Change the weights, or drag the line, until the neuron has no row wrong.</source>
        <translation>修改权重或拖动直线，直到神经元不再答错任何样本。</translation>
    </message>
    <message>
        <source>Get all four rows right.</source>
        <translation>答对全部四个样本。</translation>
    </message>
    <message>
        <source>Backpropagation by hand</source>
        <translation>手算反向传播</translation>
    </message>
    <message>
        <source>A perceptron by hand</source>
        <translation>手算感知机</translation>
    </message>
    <message>
        <source>Get every row right.</source>
        <translation>答对所有样本。</translation>
    </message>
    <message>
        <source>Ask your question here.</source>
        <translation>在这里写下你的问题。</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>A wrong answer</source>
        <translation>错误答案</translation>
    </message>
    <message>
        <source>Say why this is wrong.</source>
        <translation>说明它为什么不对。</translation>
    </message>
    <message>
        <source>Ask for a number here.</source>
        <translation>在这里写一道求数值的题。</translation>
    </message>
    <message>
        <source>Show how it is worked out.</source>
        <translation>写出计算过程。</translation>
    </message>
    <message>
        <source>How many epochs will it take?</source>
        <translation>需要多少轮？</translation>
    </message>
    <message>
        <source>Give a hint here.</source>
        <translation>在这里给出提示。</translation>
    </message>
    <message>
        <source>What is %1 times %2?</source>
        <translation>%1 乘以 %2 等于多少？</translation>
    </message>
    <message numerus="yes">
        <source>To tell nothing of rows that were erased or changed, %1 was trained again on the rows as they are now, so its numbers have changed.</source>
        <comment>To tell nothing of rows that were erased or changed, %1 were trained again on the rows as they are now, so their numbers have changed.</comment>
        <translation>
            <numerusform>为了不泄露已删除或已修改的样本，%1已用现在的样本重新训练，所以其中的数值有所改变。</numerusform>
        </translation>
    </message>
    <message>
        <source>Training steps: %1</source>
        <translation>训练步骤：%1</translation>
    </message>
    <message>
        <source>note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>This run magnifies rounding: a change in the last digit of its starting weights leads to other weights. PyTorch rounds in its own way, so it follows the same rules from the same start, but may end on other numbers.</source>
        <translation>这次训练会放大舍入误差：初始权重的最后一位稍有不同，得到的权重就不同。PyTorch 有自己的舍入方式，所以它虽然从同一起点按同样的规则训练，最终的数值仍可能不同。</translation>
    </message>
    <message>
        <source>a { is never closed</source>
        <translation>有一个 { 没有闭合</translation>
    </message>
    <message>
        <source>%1 gives no number</source>
        <translation>%1算不出数值</translation>
    </message>
    <message>
        <source>%1 is not among the choices on a line above it</source>
        <translation>%1不在上方任何一行的选项中</translation>
    </message>
    <message>
        <source>a format is a number, as in “format: %1”</source>
        <translation>格式应为一个数，例如“format: %1”</translation>
    </message>
    <message>
        <source>this lesson is in format %1, and this version reads up to format %2. Update Neuron Lab to open it</source>
        <translation>此课件采用格式 %1，而本版本最高只能读取格式 %2。请更新 Neuron Lab 后再打开</translation>
    </message>
    <message>
        <source>a lesson begins with “# ” and its title</source>
        <translation>课件应以“# ”加标题开头</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>expected a value after “id:”</source>
        <translation>“id:”后面应有一个值</translation>
    </message>
    <message>
        <source>%1 has no meaning here. The manual&apos;s page on lessons lists the names</source>
        <translation>%1在这里没有意义。手册中关于课件的一页列出了可用的名称</translation>
    </message>
    <message>
        <source>%1 has no meaning here. Perhaps you meant %2</source>
        <translation>%1在这里没有意义。你想写的也许是%2</translation>
    </message>
    <message>
        <source>%1 is not built in. The names are %2. A lesson loads no file: put your own rows in a table block</source>
        <translation>%1不是内置数据。可用的名称有 %2。课件不加载文件，请把你自己的样本放在 table 块中</translation>
    </message>
    <message>
        <source>%1 is not built in. Perhaps you meant %2. The names are %3</source>
        <translation>%1不是内置数据。你想写的也许是%2。可用的名称有 %3</translation>
    </message>
    <message>
        <source>Which part of a neuron learns?</source>
        <translation>神经元的哪一部分会学习？</translation>
    </message>
    <message>
        <source>Its inputs</source>
        <translation>它的输入</translation>
    </message>
    <message>
        <source>Its weights</source>
        <translation>它的权重</translation>
    </message>
    <message>
        <source>The inputs come from the data.</source>
        <translation>输入来自数据。</translation>
    </message>
    <message>
        <source>Take a step.</source>
        <translation>训练一步。</translation>
    </message>
    <message>
        <source>Press Step.</source>
        <translation>按“单步”。</translation>
    </message>
    <message>
        <source>Say here, in a sentence, what the lesson is about.</source>
        <translation>在这里用一句话说明本课讲什么。</translation>
    </message>
    <message>
        <source>The first page</source>
        <translation>第一页</translation>
    </message>
    <message>
        <source>This text appears once the goals are met.</source>
        <translation>这段文字在任务完成后出现。</translation>
    </message>
    <message>
        <source>Notes can have up to %1 lines and %2 letters.</source>
        <translation>备注最多可以有 %1 行、%2 个字符。</translation>
    </message>
    <message>
        <source>Each scene holds its data, and together they would pass the limit of %1 MB.</source>
        <translation>每个场景都带有自己的数据，合起来会超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>AND gate</source>
        <translation>AND 门</translation>
    </message>
    <message>
        <source>OR gate</source>
        <translation>OR 门</translation>
    </message>
    <message>
        <source>NAND gate</source>
        <translation>NAND 门</translation>
    </message>
    <message>
        <source>NOR gate</source>
        <translation>NOR 门</translation>
    </message>
    <message>
        <source>XOR gate</source>
        <translation>XOR 门</translation>
    </message>
    <message>
        <source>XNOR gate</source>
        <translation>XNOR 门</translation>
    </message>
    <message>
        <source>NOT gate</source>
        <translation>NOT 门</translation>
    </message>
    <message>
        <source>Majority of three</source>
        <translation>三输入多数表决</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>两团点</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>同心圆</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>双月牙</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺旋线</translation>
    </message>
    <message>
        <source>Quadrants</source>
        <translation>四象限</translation>
    </message>
    <message>
        <source>Three blobs</source>
        <translation>三团点</translation>
    </message>
    <message>
        <source>Noisy labels</source>
        <translation>带噪声的标签</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>正弦曲线</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>抛物线</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>data that follow a step function</comment>
        <translation>阶跃</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>曲面</translation>
    </message>
    <message>
        <source>Narrow valley</source>
        <translation>狭长山谷</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>鸢尾花</translation>
    </message>
    <message>
        <source>Palmer penguins</source>
        <translation>帕尔默企鹅</translation>
    </message>
    <message>
        <source>Handwritten digits</source>
        <translation>手写数字</translation>
    </message>
    <message>
        <source>a quotation mark opens a value, and none closes it.</source>
        <translation>某个值以引号开始，却没有引号结束。</translation>
    </message>
    <message>
        <source>%1 is not a number like the rest of the column.</source>
        <extracomment>%2 is a clause such as &quot;nor are 3 other cells&quot;.</extracomment>
        <translation>%1不像该列的其他值那样是数值。</translation>
    </message>
    <message>
        <source>%1 is not a number like the rest of the column, %2.</source>
        <translation>%1不像该列的其他值那样是数值，%2。</translation>
    </message>
    <message numerus="yes">
        <source>nor is %n other cell</source>
        <comment>nor are %n other cells</comment>
        <translation>
            <numerusform>另有 %n 个单元格也不是</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct or empty the cell, or leave the column out.</source>
        <translation>请改正或清空该单元格，或者不使用这一列。</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>A cell is longer than the limit of %1 MB.</source>
        <translation>某个单元格超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The diagram. Its weights are listed below it.</source>
        <translation>示意图。它的权重列在下方。</translation>
    </message>
    <message>
        <source>At the start, %1.</source>
        <translation>开始时，%1。</translation>
    </message>
    <message>
        <source>The working:</source>
        <translation>计算过程：</translation>
    </message>
    <message>
        <source>expected one row, as in “output 3”</source>
        <translation>应为一个样本，例如“output 3”</translation>
    </message>
    <message>
        <source>Multiply each input by its weight, then add the products.</source>
        <translation>把每个输入乘以它的权重，再把乘积相加。</translation>
    </message>
    <message>
        <source>Multiply each input by its weight, then multiply the products.</source>
        <translation>把每个输入乘以它的权重，再把乘积相乘。</translation>
    </message>
    <message>
        <source>Multiply each input by its weight, then take the smallest product.</source>
        <translation>把每个输入乘以它的权重，再取最小的乘积。</translation>
    </message>
    <message>
        <source>Multiply each input by its weight, then take the largest product.</source>
        <translation>把每个输入乘以它的权重，再取最大的乘积。</translation>
    </message>
    <message>
        <source>Multiply each input by its weight, then give 1 if every product is above 0, else 0.</source>
        <translation>把每个输入乘以它的权重；所有乘积都大于 0 则得 1，否则得 0。</translation>
    </message>
    <message>
        <source>Multiply each input by its weight, then give 1 if any product is above 0, else 0.</source>
        <translation>把每个输入乘以它的权重；只要有乘积大于 0 就得 1，否则得 0。</translation>
    </message>
    <message>
        <source>Add the bias last.</source>
        <translation>最后加上偏置。</translation>
    </message>
    <message>
        <source>Here the test is ≥, so a tie fires.</source>
        <translation>这里按 ≥ 判断，所以持平时激发。</translation>
    </message>
    <message>
        <source>Here the test is &gt;, so a tie rests.</source>
        <translation>这里按 &gt; 判断，所以持平时静息。</translation>
    </message>
    <message>
        <source>Here a tie is always a mistake, so y is not the target.</source>
        <translation>这里持平总是算作出错，所以 y 与目标值不同。</translation>
    </message>
    <message>
        <source>You misread the tie: the sum is exactly %1.</source>
        <translation>你把持平的情况判断错了：加权和恰好等于 %1。</translation>
    </message>
    <message>
        <source>Besides rate × δ × x, this step has an optimiser or a penalty in it. Reveal one step and read its arithmetic.</source>
        <translation>除了学习率 × δ × x，这一步还用到了优化器或惩罚项。可以先看一步的答案，读一读它的运算过程。</translation>
    </message>
    <message>
        <source>the sign of (target − y)</source>
        <translation>(目标值 − y) 的符号</translation>
    </message>
    <message>
        <source>(target − y) × slope</source>
        <translation>(目标值 − y) × 斜率</translation>
    </message>
    <message>
        <source>(target − y)</source>
        <translation>(目标值 − y)</translation>
    </message>
    <message>
        <source>Each weight gains rate × %1 × its input.</source>
        <translation>每个权重加上：学习率 × %1 × 它的输入。</translation>
    </message>
    <message>
        <source>Each weight gains rate × %1 × its input, averaged over the batch.</source>
        <translation>每个权重加上：学习率 × %1 × 它的输入，对整批取平均。</translation>
    </message>
    <message>
        <source>Each weight gains rate × %1 × its input, summed over the batch.</source>
        <translation>每个权重加上：学习率 × %1 × 它的输入，对整批求和。</translation>
    </message>
    <message>
        <source>Add up w × %1 over every wire that leaves the neuron, and multiply by the neuron&apos;s slope.</source>
        <translation>对从该神经元引出的每条连线求 w × %1 并相加，再乘以该神经元的斜率。</translation>
    </message>
    <message>
        <source>(y − target)</source>
        <translation>(y − 目标值)</translation>
    </message>
    <message>
        <source>With cross-entropy, %1 = %2.</source>
        <translation>使用交叉熵时，%1 = %2。</translation>
    </message>
    <message>
        <source>The outputs of a softmax share one total. The arithmetic shows how.</source>
        <translation>softmax 的各个输出共用一个总和，具体见运算过程。</translation>
    </message>
    <message>
        <source>%1 = %2%3 × slope.</source>
        <translation>%1 = %2%3 × 斜率。</translation>
    </message>
    <message>
        <source>Check each product, and the signs.</source>
        <translation>请检查每个乘积和正负号。</translation>
    </message>
    <message>
        <source>Check each product, and then the activation.</source>
        <translation>请检查每个乘积，再检查激活函数。</translation>
    </message>
    <message>
        <source>Check the loss against its formula.</source>
        <translation>请对照公式检查损失。</translation>
    </message>
    <message>
        <source>Check the change, and add it to the old value.</source>
        <translation>请检查改变量，并把它加到原来的值上。</translation>
    </message>
    <message>
        <source>Check each factor, and the signs.</source>
        <translation>请检查每个因子和正负号。</translation>
    </message>
    <message>
        <source>A mistake in an earlier number carries on into this one.</source>
        <translation>前面某个数的错误会带到这个数里。</translation>
    </message>
    <message>
        <source>Step %1, on row %2, and the weights after it</source>
        <translation>第 %1 步（样本 %2）及之后的权重</translation>
    </message>
    <message>
        <source>Step %1, on row %2: the weights after it</source>
        <translation>第 %1 步（样本 %2）：之后的权重</translation>
    </message>
    <message>
        <source>Step %1, on row %2: forward</source>
        <translation>第 %1 步（样本 %2）：前向</translation>
    </message>
    <message>
        <source>Step %1, on row %2: backward</source>
        <translation>第 %1 步（样本 %2）：反向</translation>
    </message>
    <message>
        <source>Train the neuron by the delta rule, from the weights in the diagram.</source>
        <translation>从图中的权重出发，用 δ 规则训练这个神经元。</translation>
    </message>
    <message>
        <source>Train the neurons by the multiclass rule, from the weights in the diagram.</source>
        <translation>从图中的权重出发，用多分类规则训练这些神经元。</translation>
    </message>
    <message>
        <source>Train the network by backpropagation, from the weights in the diagram.</source>
        <translation>从图中的权重出发，用反向传播训练这个网络。</translation>
    </message>
    <message>
        <source>Train the neurons by the delta rule, from the weights in the diagram.</source>
        <translation>从图中的权重出发，用 δ 规则训练这些神经元。</translation>
    </message>
    <message numerus="yes">
        <source>Take %n step, on row %1.</source>
        <comment>Take %n steps, on the rows %1 in turn.</comment>
        <translation>
            <numerusform>共算 %n 步，所用样本为 %1（每步一个，按此顺序）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each begins with the weights that the last one left.</source>
        <translation>每一步都从上一步得到的权重开始。</translation>
    </message>
    <message>
        <source>$slope = 1$ if $%1 &gt; 0$, else $%2$</source>
        <translation>$%1 &gt; 0$ 时 $斜率 = 1$，否则为 $%2$</translation>
    </message>
    <message>
        <source>$slope = %1$</source>
        <translation>$斜率 = %1$</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1，且 %2</translation>
    </message>
    <message>
        <source>At $%1$: %2.</source>
        <translation>在 $%1$ 处：%2。</translation>
    </message>
    <message>
        <source>At each neuron, $%1 = Σ (w × input) %2$.</source>
        <translation>在每个神经元处，$%1 = Σ (w × 输入) %2$。</translation>
    </message>
    <message>
        <source>The neuron with the largest $%1$ wins: its output is $y = 1$, and that of every other is $0$.</source>
        <translation>$%1$ 最大的神经元胜出：它的输出为 $y = 1$，其余神经元的输出都为 $0$。</translation>
    </message>
    <message>
        <source>½ × (target − y)²</source>
        <translation>½ × (目标值 − y)²</translation>
    </message>
    <message>
        <source>(target − y)²</source>
        <translation>(目标值 − y)²</translation>
    </message>
    <message>
        <source>−target × ln(y)</source>
        <translation>−目标值 × ln(y)</translation>
    </message>
    <message>
        <source>−target × ln(y) − (1 − target) × ln(1 − y)</source>
        <translation>−目标值 × ln(y) − (1 − 目标值) × ln(1 − y)</translation>
    </message>
    <message>
        <source>The loss $%1$ is $%2$, added up over the outputs.</source>
        <translation>损失 $%1$ 是 $%2$ 对各个输出求和。</translation>
    </message>
    <message>
        <source>The loss is $%1 = %2$.</source>
        <translation>损失为 $%1 = %2$。</translation>
    </message>
    <message>
        <source>$error = y − target$</source>
        <translation>$误差 = y − 目标值$</translation>
    </message>
    <message>
        <source>$error = target − y$</source>
        <translation>$误差 = 目标值 − y$</translation>
    </message>
    <message>
        <source>error × slope</source>
        <translation>误差 × 斜率</translation>
    </message>
    <message>
        <source>%1, and %2.</source>
        <translation>%1，%2。</translation>
    </message>
    <message>
        <source>At an output, %1 and %2.</source>
        <translation>在输出处，%1，%2。</translation>
    </message>
    <message>
        <source>At a hidden neuron, $error = Σ (w × %1)$ over the wires that leave it, with the weights from before the step, and $%1 = error × slope$.</source>
        <translation>在隐藏神经元处，$误差 = Σ (w × %1)$，求和遍及从它引出的各条连线，权重取这一步之前的值；$%1 = 误差 × 斜率$。</translation>
    </message>
    <message>
        <source>Add $Δw = %1 × x$ to the weight of each input $x$.</source>
        <translation>给每个输入 $x$ 的权重加上 $Δw = %1 × x$。</translation>
    </message>
    <message>
        <source>Add $Δw = %1 × input$ to each weight, with the $%2$ of the neuron that it leads to.</source>
        <translation>给每个权重加上 $Δw = %1 × 输入$，其中 $%2$ 取该权重所通向的神经元的值。</translation>
    </message>
    <message>
        <source>Add $Δ%1 = %2$ to $%1$.</source>
        <translation>给 $%1$ 加上 $Δ%1 = %2$。</translation>
    </message>
    <message>
        <source>$%1$ is fixed.</source>
        <translation>$%1$ 固定不变。</translation>
    </message>
    <message>
        <source>$%1$ is the weight from $%2$ to $%3$.</source>
        <translation>$%1$ 是从 $%2$ 到 $%3$ 的权重。</translation>
    </message>
    <message>
        <source>Give each answer to %1 decimals. You may round to %1 decimals as you go, or keep all digits.</source>
        <translation>每个答案保留 %1 位小数。计算过程中可以随时舍入到 %1 位小数，也可以保留所有位数。</translation>
    </message>
    <message>
        <source>Work each cell out in one go, round it to %1 decimals, and go on with the rounded number. A half goes away from 0: $−0.12345$ becomes $−0.1235$.</source>
        <translation>每一格都一次算完，四舍五入到 %1 位小数，再用舍入后的数往下算。恰为一半时向远离 0 的方向进位：$−0.12345$ 变为 $−0.1235$。</translation>
    </message>
    <message>
        <source>Do not round the slope: it has no cell, so keep all its digits.</source>
        <translation>斜率不要舍入：它没有单独的一格，请保留所有位数。</translation>
    </message>
    <message>
        <source>You left $%1$ as it was. Change it too, like a weight whose input is $%2$.</source>
        <translation>你没有改变 $%1$。它也要改，就像输入为 $%2$ 的权重一样。</translation>
    </message>
    <message>
        <source>You moved $%1$ the wrong way. Change it like a weight whose input is $%2$.</source>
        <translation>你把 $%1$ 改反了方向。应像输入为 $%2$ 的权重那样改变它。</translation>
    </message>
    <message>
        <source>You moved the weight the wrong way. Give its change the opposite sign.</source>
        <translation>你把权重改反了方向。改变量应取相反的符号。</translation>
    </message>
    <message>
        <source>You left out the input. Multiply each change by that weight&apos;s own input.</source>
        <translation>你漏掉了输入。每个改变量都要乘以该权重自己的输入。</translation>
    </message>
    <message>
        <source>You went back through the weights after their update. Use the old ones, and change none until every %1 is known.</source>
        <translation>你反向时用了更新之后的权重。应当用原来的权重，所有 %1 都求出之前不要改任何权重。</translation>
    </message>
    <message>
        <source>You left out the weights on the way back. Multiply each %1 by the weight of its wire.</source>
        <translation>你反向时漏掉了权重。每个 %1 都要乘以所经连线的权重。</translation>
    </message>
    <message>
        <source>You took only the first path back. Add up every wire that leaves the neuron.</source>
        <translation>你反向时只算了第一条路径。应把从该神经元引出的每条连线都加起来。</translation>
    </message>
    <message>
        <source>You left out the activation&apos;s slope. Multiply the error by it.</source>
        <translation>你漏掉了激活函数的斜率。误差要乘以它。</translation>
    </message>
    <message>
        <source>You put $%1$ into the slope&apos;s formula. Put in the neuron&apos;s output instead.</source>
        <translation>你把 $%1$ 代入了斜率公式。应代入神经元的输出。</translation>
    </message>
    <message>
        <source>You multiplied an output&apos;s error by the slope. Leave that slope out, as the loss is cross-entropy.</source>
        <translation>你把输出的误差乘了斜率。损失是交叉熵，所以不要乘这个斜率。</translation>
    </message>
    <message>
        <source>You left the ½ out of the loss. Halve the squared error.</source>
        <translation>你漏掉了损失中的 ½。误差的平方要除以 2。</translation>
    </message>
    <message>
        <source>You worked with a ½ in the loss. Leave it out, and give an output&apos;s %1 a factor of 2.</source>
        <translation>你在损失中带了 ½。应去掉它，并给输出的 %1 乘上因子 2。</translation>
    </message>
    <message>
        <source>You took the error as target − y. Take y − target instead.</source>
        <translation>你把误差算成了目标值 − y。应取 y − 目标值。</translation>
    </message>
    <message>
        <source>You used the starting weights again. Use those that the last step left.</source>
        <translation>你又用了初始权重。应当用上一步得到的权重。</translation>
    </message>
    <message>
        <source>You took $%1$ as the output. Take 1 at the winner, and 0 elsewhere.</source>
        <translation>你把 $%1$ 当成了输出。胜出者应取 1，其余取 0。</translation>
    </message>
    <message>
        <source>You took $%1$ as the output. Put it through the activation first.</source>
        <translation>你把 $%1$ 当成了输出。要先把它代入激活函数。</translation>
    </message>
    <message>
        <source>A set has up to %1 exercises, and the class has %2 students. Split the list.</source>
        <translation>一套最多有 %1 道习题，而班上有 %2 名学生。请把名单拆开。</translation>
    </message>
    <message>
        <source>Each of the %1 students needs an exercise. Ask for at least that many.</source>
        <translation>%1 名学生每人都需要一道习题。习题数至少要有这么多。</translation>
    </message>
    <message numerus="yes">
        <source>The exercises take %n epoch, as a page has room for no more.</source>
        <comment>The exercises take %n epochs, as a page has room for no more.</comment>
        <translation>
            <numerusform>习题只算 %n 轮，因为一页容纳不下更多。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The exercises take %n epoch, so that each has at least two updates.</source>
        <comment>The exercises take %n epochs, so that each has at least two updates.</comment>
        <translation>
            <numerusform>习题要算 %n 轮，以保证每道题至少有两次更新。</numerusform>
        </translation>
    </message>
    <message>
        <source>Train the neuron by Hebb’s rule, from the weights in the diagram.</source>
        <translation>从图中的权重出发，用 Hebb 规则训练这个神经元。</translation>
    </message>
    <message>
        <source>Train the neuron by the pocket rule, from the weights in the diagram.</source>
        <translation>从图中的权重出发，用口袋算法训练这个神经元。</translation>
    </message>
    <message>
        <source>Train the neuron by the perceptron rule, from the weights in the diagram.</source>
        <translation>从图中的权重出发，用感知机规则训练这个神经元。</translation>
    </message>
    <message>
        <source>Take one row a step, in the order given; an epoch uses every row once.</source>
        <translation>按给定的顺序，每步取一个样本；每个样本各用一次为一轮。</translation>
    </message>
    <message>
        <source>Take one row a step, in the shuffled order below; an epoch uses every row once.</source>
        <translation>按下面打乱后的顺序，每步取一个样本；每个样本各用一次为一轮。</translation>
    </message>
    <message>
        <source>Take one row a step, in the shuffled order that the step table gives; an epoch uses every row once.</source>
        <translation>按步骤表给出的打乱后的顺序，每步取一个样本；每个样本各用一次为一轮。</translation>
    </message>
    <message>
        <source>Stop after the first epoch that changes nothing, and count that epoch.</source>
        <translation>首次出现没有任何改变的一轮后即停止，这一轮也计入轮数。</translation>
    </message>
    <message numerus="yes">
        <source>Stop after %n epoch.</source>
        <comment>Stop after %n epochs.</comment>
        <translation>
            <numerusform>算完 %n 轮后停止。</numerusform>
        </translation>
    </message>
    <message>
        <source>Updates are in bold.</source>
        <translation>发生更新的步骤用粗体表示。</translation>
    </message>
    <message>
        <source>The table may have more lines than you need.</source>
        <translation>表格的行数可能比需要的多。</translation>
    </message>
    <message>
        <source>$sum = %1$.</source>
        <extracomment>In a worksheet, mathematics stands between dollar signs.</extracomment>
        <translation>$加权和 = %1$。</translation>
    </message>
    <message>
        <source>It fires, $y = 1$, if $sum &gt; %1$, and rests, $y = %2$, if $sum &lt; %1$. A tie is always a mistake: $y$ is then the value that the target is not.</source>
        <translation>若 $加权和 &gt; %1$，则激发，$y = 1$；若 $加权和 &lt; %1$，则静息，$y = %2$。持平总是算作出错：此时 $y$ 取与目标值不同的那个值。</translation>
    </message>
    <message>
        <source>It fires, $y = 1$, if $sum ≥ %1$. Otherwise it rests, $y = %2$. So a tie fires.</source>
        <translation>若 $加权和 ≥ %1$，则激发，$y = 1$；否则静息，$y = %2$。所以持平时激发。</translation>
    </message>
    <message>
        <source>It fires, $y = 1$, if $sum &gt; %1$. Otherwise it rests, $y = %2$. So a tie rests.</source>
        <translation>若 $加权和 &gt; %1$，则激发，$y = 1$；否则静息，$y = %2$。所以持平时静息。</translation>
    </message>
    <message>
        <source>At every step, whatever the neuron answers, add $Δw = rate × %1 × x$ to the weight of each input $x$</source>
        <extracomment>A clause. A full stop or another clause follows.</extracomment>
        <translation>每一步不论神经元的答案是什么，都给每个输入 $x$ 的权重加上 $Δw = 学习率 × %1 × x$</translation>
    </message>
    <message>
        <source>At every step, add $Δw = rate × %1 × x$ to the weight of each input $x$</source>
        <translation>每一步都给每个输入 $x$ 的权重加上 $Δw = 学习率 × %1 × x$</translation>
    </message>
    <message>
        <source>%1, and $Δb = rate × %2$ to the bias.</source>
        <translation>%1，并给偏置加上 $Δb = 学习率 × %2$。</translation>
    </message>
    <message>
        <source>%1, and $Δθ = −rate × %2$ to the threshold.</source>
        <translation>%1，并给阈值加上 $Δθ = −学习率 × %2$。</translation>
    </message>
    <message>
        <source>%1. The bias is fixed: $b = %2$ throughout.</source>
        <translation>%1。偏置固定不变：始终有 $b = %2$。</translation>
    </message>
    <message>
        <source>%1. The threshold is fixed: $θ = %2$ throughout.</source>
        <translation>%1。阈值固定不变：始终有 $θ = %2$。</translation>
    </message>
    <message>
        <source>$rate = %1$.</source>
        <translation>$学习率 = %1$。</translation>
    </message>
    <message>
        <source>$rate = %1$ and $error = target − y$.</source>
        <translation>$学习率 = %1$，$误差 = 目标值 − y$。</translation>
    </message>
    <message>
        <source>sign(%1)</source>
        <translation>sign(%1)</translation>
    </message>
    <message>
        <source>The sign is $−1$, $0$ or $1$.</source>
        <translation>符号函数 sign 的值为 $−1$、$0$ 或 $1$。</translation>
    </message>
    <message>
        <source>A step that changes anything is an update.</source>
        <translation>带来任何改变的一步都算一次更新。</translation>
    </message>
    <message>
        <source>Epoch %1 takes the rows %2.</source>
        <translation>第 %1 轮依次取样本 %2。</translation>
    </message>
    <message>
        <source>$%1$ is “%2”</source>
        <translation>$%1$ 是“%2”</translation>
    </message>
    <message>
        <source>$target = %1$ is “%2”, and $target = 1$ is “%3”</source>
        <translation>$目标值 = %1$ 表示“%2”，$目标值 = 1$ 表示“%3”</translation>
    </message>
    <message>
        <source>Give the pocket’s weights at the foot of the page.</source>
        <translation>在页面底部写出口袋里的权重。</translation>
    </message>
    <message>
        <source>Give the final weights at the foot of the page.</source>
        <translation>在页面底部写出最终的权重。</translation>
    </message>
    <message>
        <source>Give the pocket’s weights at the foot of the page, and how many rows they get wrong.</source>
        <translation>在页面底部写出口袋里的权重，以及它们答错的样本数。</translation>
    </message>
    <message>
        <source>Give the final weights at the foot of the page, and how many rows they get wrong.</source>
        <translation>在页面底部写出最终的权重，以及它们答错的样本数。</translation>
    </message>
    <message>
        <source>Plot each row’s sum under them (a triangle if its target is $1$, otherwise a circle), and draw the line $sum = %1$.</source>
        <translation>画出每个样本在这组权重下的加权和（目标值为 $1$ 的画三角形，其余画圆圈），并画出直线 $加权和 = %1$。</translation>
    </message>
    <message>
        <source>Plot each row (a triangle if its target is $1$, otherwise a circle), draw the line where $sum = %1$, and mark the side that fires.</source>
        <translation>画出每个样本（目标值为 $1$ 的画三角形，其余画圆圈），画出 $加权和 = %1$ 的直线，并标出激发的一侧。</translation>
    </message>
    <message>
        <source>multiclass rule</source>
        <translation>多分类规则</translation>
    </message>
    <message>
        <source>delta rule</source>
        <translation>δ 规则</translation>
    </message>
    <message>
        <source>Hebb’s rule</source>
        <translation>Hebb 规则</translation>
    </message>
    <message>
        <source>pocket rule</source>
        <translation>口袋算法</translation>
    </message>
    <message>
        <source>perceptron rule</source>
        <translation>感知机规则</translation>
    </message>
    <message>
        <source>Neuron Lab: %1, %2, set %3</source>
        <translation>Neuron Lab：%1，%2，第 %3 套</translation>
    </message>
    <message>
        <source>a whole number from %1 to 1e15</source>
        <translation>%1 到 1e15 之间的整数</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>no hidden layer</source>
        <translation>无隐藏层</translation>
    </message>
    <message>
        <source>layers of %1</source>
        <translation>各层为 %1</translation>
    </message>
    <message>
        <source>unscaled</source>
        <translation>未缩放</translation>
    </message>
    <message>
        <source>standardised</source>
        <translation>已标准化</translation>
    </message>
    <message>
        <source>scaled from 0 to 1</source>
        <translation>已缩放到 0 至 1</translation>
    </message>
    <message>
        <source>The threshold or bias</source>
        <translation>阈值或偏置</translation>
    </message>
    <message>
        <source>It can learn, as the weight of a constant input, or stay as you set it.</source>
        <translation>它可以作为一个常数输入的权重参与学习，也可以保持你设定的值。</translation>
    </message>
    <message>
        <source>A sum equal to the threshold fires, rests, or is always a mistake.</source>
        <translation>加权和等于阈值时激发、静息，或总是算作出错。</translation>
    </message>
    <message>
        <source>When the sum ties</source>
        <translation>加权和与阈值持平时</translation>
    </message>
    <message>
        <source>What the neuron does on a tie.</source>
        <translation>持平时神经元怎么做。</translation>
    </message>
    <message>
        <source>A step&apos;s net from -X to X is undecided, and a mistake for either class (0).</source>
        <translation>阶跃神经元的净输入在 -X 到 X 之间时为未定，对两个类别都算出错（0）。</translation>
    </message>
    <message>
        <source>Undecided within ±</source>
        <translation>未定区间 ±</translation>
    </message>
    <message>
        <source>A sum this near to the threshold is a mistake for either class, so the rule has to leave a margin.</source>
        <translation>加权和离阈值这么近时，对两个类别都算出错，所以规则必须留出间隔。</translation>
    </message>
    <message>
        <source>band %1</source>
        <translation>未定区间 %1</translation>
    </message>
    <message>
        <source>The classes and the step are coded 0/1 or -1/+1.</source>
        <translation>类别和阶跃函数的输出编码为 0/1 或 -1/+1。</translation>
    </message>
    <message>
        <source>Outputs are</source>
        <translation>输出取值</translation>
    </message>
    <message>
        <source>The numbers that stand for resting and firing.</source>
        <translation>代表静息和激发的两个数。</translation>
    </message>
    <message>
        <source>The perceptron moves by target - y, or by its sign.</source>
        <translation>感知机按目标值 - y 调整，或只按它的符号调整。</translation>
    </message>
    <message>
        <source>A mistake adds</source>
        <translation>出错时加上</translation>
    </message>
    <message>
        <source>With outputs of −1 and +1, target − y is ±2. Some books use only its sign.</source>
        <translation>输出取 −1 和 +1 时，目标值 − y 是 ±2。有些教材只用它的符号。</translation>
    </message>
    <message>
        <source>Ties fall as on paper, or as in plain doubles.</source>
        <translation>按笔算的结果，或按双精度浮点数判断持平。</translation>
    </message>
    <message>
        <source>On paper 0.3 − 0.1 is 0.2. In a program it is a hair less, which can decide a tie the other way.</source>
        <translation>笔算时 0.3 − 0.1 等于 0.2。在程序中它会略小一点点，可能使持平的判断反过来。</translation>
    </message>
    <message>
        <source>The learning rule. gradient is the delta rule, or backpropagation.</source>
        <translation>学习规则。gradient 指 δ 规则或反向传播。</translation>
    </message>
    <message>
        <source>The perceptron rule corrects mistakes; the pocket also keeps its best weights. Hebb adds up the rows. The delta rule goes downhill on the loss. Multiclass lets only the largest sum fire.</source>
        <translation>感知机规则纠正错误；口袋算法还会保留最好的权重。Hebb 规则把样本累加起来。δ 规则沿损失的下坡方向走。多分类规则只让加权和最大的神经元激发。</translation>
    </message>
    <message>
        <source>What the gradient rule lowers.</source>
        <translation>梯度规则要降低的量。</translation>
    </message>
    <message>
        <source>Squared is ½ (target − y)², and some books leave the ½ out. Cross-entropy keeps a confidently wrong sigmoid learning.</source>
        <translation>平方损失是 ½ (目标值 − y)²，有些教材不带 ½。交叉熵能让答错却很有把握的 sigmoid 继续学习。</translation>
    </message>
    <message>
        <source>The learning rate.</source>
        <translation>学习率。</translation>
    </message>
    <message>
        <source>How a step is made from the gradient. sgd is plain descent.</source>
        <translation>如何根据梯度走出一步。sgd 指普通梯度下降。</translation>
    </message>
    <message>
        <source>Nesterov is momentum that looks a step ahead. AdaGrad, RMSProp and Adam give each weight a step size of its own.</source>
        <translation>Nesterov 是会向前多看一步的动量法。AdaGrad、RMSProp 和 Adam 让每个权重有各自的步长。</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>an optimiser, beside a curve</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>The share of the last change that is added (0; 0.9 for Nesterov), or Adam&apos;s beta1 (0.9).</source>
        <translation>上一次改变量被加入的比例（0；Nesterov 为 0.9），或 Adam 的 beta1（0.9）。</translation>
    </message>
    <message>
        <source>The share of each step that carries on into the next.</source>
        <translation>每一步延续到下一步的比例。</translation>
    </message>
    <message>
        <source>How the rate falls from epoch to epoch.</source>
        <translation>学习率如何逐轮下降。</translation>
    </message>
    <message>
        <source>The rate falls</source>
        <translation>学习率调度</translation>
    </message>
    <message>
        <source>Long steps cover ground early, and short ones settle at the end. Inverse divides the rate by 1 + decay × epochs. Cosine brings it to 0 at the limit.</source>
        <translation>前期用大步赶路，后期用小步站稳。逆时衰减把学习率除以 1 + 衰减率 × 轮数。余弦衰减使它在到达上限时降为 0。</translation>
    </message>
    <message>
        <source>%1 schedule</source>
        <translation>%1 调度</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a schedule, beside a curve</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>How fast it falls (0; 0.01 for exponential, 0.5 for step).</source>
        <translation>下降的快慢（0；exponential 为 0.01，step 为 0.5）。</translation>
    </message>
    <message>
        <source>Rate decay</source>
        <translation>衰减率</translation>
    </message>
    <message>
        <source>Exponential takes this share off the rate after each epoch, and steps at each drop. Inverse divides the rate by 1 + decay × epochs.</source>
        <translation>指数衰减在每轮之后、阶梯衰减在每次下降时，把学习率减去这个比例。逆时衰减把学习率除以 1 + 衰减率 × 轮数。</translation>
    </message>
    <message>
        <source>decay %1</source>
        <translation>衰减率 %1</translation>
    </message>
    <message>
        <source>The epochs between the drops of the step schedule (100).</source>
        <translation>step 调度中两次下降间隔的轮数（100）。</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>间隔轮数</translation>
    </message>
    <message>
        <source>The epochs from one drop of the rate to the next.</source>
        <translation>学习率从一次下降到下一次下降间隔的轮数。</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>每 %1 轮</translation>
    </message>
    <message>
        <source>The rate first rises over this many epochs (0).</source>
        <translation>学习率先在这么多轮内逐渐升高（0）。</translation>
    </message>
    <message>
        <source>Warm-up, in epochs</source>
        <translation>预热轮数</translation>
    </message>
    <message>
        <source>The rate rises to its full size over these epochs, so that the first steps do not overshoot.</source>
        <translation>学习率在这几轮内逐渐升到设定值，以免最初几步冲过头。</translation>
    </message>
    <message>
        <source>warm-up %1</source>
        <translation>预热 %1 轮</translation>
    </message>
    <message>
        <source>Pulls each weight towards 0 by this much (0).</source>
        <translation>把每个权重向 0 拉这么多（0）。</translation>
    </message>
    <message>
        <source>L1 penalty</source>
        <translation>L1 惩罚</translation>
    </message>
    <message>
        <source>Pulls every weight to 0 equally, so that the idle ones vanish.</source>
        <translation>用同样的力度把每个权重拉向 0，使没用的权重消失。</translation>
    </message>
    <message>
        <source>L1 %1</source>
        <translation>L1 %1</translation>
    </message>
    <message>
        <source>Pulls each weight towards 0 by this share of it (0).</source>
        <translation>按权重的这一比例把它拉向 0（0）。</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>L2 惩罚</translation>
    </message>
    <message>
        <source>Pulls large weights back most, which keeps a boundary smooth.</source>
        <translation>权重越大，往回拉得越多，从而使边界保持平滑。</translation>
    </message>
    <message>
        <source>L2 %1</source>
        <translation>L2 %1</translation>
    </message>
    <message>
        <source>The order of the rows in each epoch.</source>
        <translation>每一轮中样本的顺序。</translation>
    </message>
    <message>
        <source>Rows come</source>
        <translation>样本顺序</translation>
    </message>
    <message>
        <source>An epoch uses every training row once, in this order.</source>
        <translation>一轮按此顺序把每个训练样本各用一次。</translation>
    </message>
    <message>
        <source>Rows for each step (1).</source>
        <translation>每步使用的样本数（1）。</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>批大小 %1</translation>
    </message>
    <message>
        <source>How the changes from a batch&apos;s rows are joined.</source>
        <translation>一批中各样本的改变量如何合并。</translation>
    </message>
    <message>
        <source>A batch&apos;s changes join as</source>
        <translation>一批改变量的合并方式</translation>
    </message>
    <message>
        <source>A sum makes the step larger with the batch.</source>
        <translation>求和会使步子随批的增大而变大。</translation>
    </message>
    <message>
        <source>With never, it goes on after converging, cycling or stalling.</source>
        <translation>取 never 时，收敛、循环或停滞之后仍继续训练。</translation>
    </message>
    <message>
        <source>Training stops</source>
        <translation>何时停止训练</translation>
    </message>
    <message>
        <source>It has settled when it has converged, is cycling or has stalled.</source>
        <translation>已收敛、陷入循环或停滞，都算稳定下来。</translation>
    </message>
    <message>
        <source>Stops after this many epochs. 0 only evaluates.</source>
        <translation>训练这么多轮后停止。取 0 则只做评估。</translation>
    </message>
    <message>
        <source>Limit, in epochs</source>
        <translation>轮数上限</translation>
    </message>
    <message>
        <source>Training stops here at the latest.</source>
        <translation>训练最迟在这里停止。</translation>
    </message>
    <message>
        <source>up to epoch %1</source>
        <translation>最多 %1 轮</translation>
    </message>
    <message>
        <source>Stops after this many steps.</source>
        <translation>训练这么多步后停止。</translation>
    </message>
    <message>
        <source>Limit, in steps</source>
        <translation>步数上限</translation>
    </message>
    <message>
        <source>The loss below which the gradient rule has converged.</source>
        <translation>损失低于此值时，梯度规则即算收敛。</translation>
    </message>
    <message>
        <source>Goal for the loss</source>
        <translation>损失的达标线</translation>
    </message>
    <message>
        <source>Below this, training has converged.</source>
        <translation>低于此值，训练即算收敛。</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>达标线 %1</translation>
    </message>
    <message>
        <source>Draws generated points and picks the held-out rows (1).</source>
        <translation>决定生成的点和留出的样本（1）。</translation>
    </message>
    <message>
        <source>Data seed</source>
        <translation>数据种子</translation>
    </message>
    <message>
        <source>Draws generated points, and picks the rows to hold out.</source>
        <translation>决定生成哪些点、留出哪些样本。</translation>
    </message>
    <message>
        <source>Two-valued inputs stay as written, or become 0/1 or -1/+1.</source>
        <translation>二值输入保持原样，或变为 0/1 或 -1/+1。</translation>
    </message>
    <message>
        <source>Two-valued inputs are</source>
        <translation>二值输入的取值</translation>
    </message>
    <message>
        <source>The numbers that stand for false and true.</source>
        <translation>代表假和真的两个数。</translation>
    </message>
    <message>
        <source>standard gives each input a mean of 0 and a deviation of 1; minmax, 0 to 1.</source>
        <translation>standard 使每个输入的均值为 0、标准差为 1；minmax 把它缩放到 0 至 1。</translation>
    </message>
    <message>
        <source>Scaling of the inputs</source>
        <translation>输入的缩放</translation>
    </message>
    <message>
        <source>Standardising gives each input a mean of 0 and a deviation of 1 over the training rows, so that one rate suits them all.</source>
        <translation>标准化使每个输入在训练样本上的均值为 0、标准差为 1，这样同一个学习率就能适合所有输入。</translation>
    </message>
    <message>
        <source>scaling: %1</source>
        <translation>缩放：%1</translation>
    </message>
    <message>
        <source>The share of the rows that is held out from training.</source>
        <translation>留出而不参加训练的样本所占的比例。</translation>
    </message>
    <message>
        <source>Share of rows held out</source>
        <translation>留出样本的比例</translation>
    </message>
    <message>
        <source>They are never trained on, so they test what was learned.</source>
        <translation>它们从不参加训练，所以能检验学到了什么。</translation>
    </message>
    <message>
        <source>Adds inputs: any of x1^2, x2^2, x1x2, sinx1 and sinx2.</source>
        <translation>添加输入：可从 x1^2、x2^2、x1x2、sinx1 和 sinx2 中任选。</translation>
    </message>
    <message>
        <source>Derived inputs</source>
        <translation>派生输入</translation>
    </message>
    <message>
        <source>Squares, a product and sines let one neuron draw a curve.</source>
        <translation>平方、乘积和正弦能让单个神经元画出曲线。</translation>
    </message>
    <message>
        <source>The neurons in each hidden layer (none).</source>
        <translation>每个隐藏层的神经元数（none）。</translation>
    </message>
    <message>
        <source>Layers of neurons between the inputs and the output. With them, a boundary can bend.</source>
        <translation>位于输入和输出之间的神经元层。有了它们，边界就能弯曲。</translation>
    </message>
    <message>
        <source>layers: %1</source>
        <translation>隐藏层：%1</translation>
    </message>
    <message>
        <source>The hidden neurons&apos; activation (tanh), or one for each layer.</source>
        <translation>隐藏神经元的激活函数（tanh），也可以每层各指定一个。</translation>
    </message>
    <message>
        <source>The hidden neurons&apos; activation. Steps are for wiring by hand: no rule can train them.</source>
        <translation>隐藏神经元的激活函数。阶跃函数只适合手工设置权重：没有规则能训练它。</translation>
    </message>
    <message>
        <source>Draws the starting weights and the order of the rows (1).</source>
        <translation>决定初始权重和样本顺序（1）。</translation>
    </message>
    <message>
        <source>Draws the starting weights and the shuffles. The same seed gives the same run.</source>
        <translation>决定初始权重和打乱的顺序。种子相同，训练过程就相同。</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>How an output neuron joins its weighted inputs.</source>
        <translation>输出神经元如何合并加权后的输入。</translation>
    </message>
    <message>
        <source>Joins by</source>
        <translation>合并方式</translation>
    </message>
    <message>
        <source>How the weighted inputs become one number. Only a sum can learn.</source>
        <translation>加权后的各个输入如何合成一个数。只有加权和才能学习。</translation>
    </message>
    <message>
        <source>What turns sum - threshold into the output.</source>
        <translation>把加权和 - 阈值变成输出的函数。</translation>
    </message>
    <message>
        <source>What turns the sum, less the threshold, into the output.</source>
        <translation>把加权和减去阈值后变成输出的函数。</translation>
    </message>
    <message>
        <source>%1 output</source>
        <translation>%1 输出</translation>
    </message>
    <message>
        <source>Sets that book&apos;s conventions and notation.</source>
        <translation>采用该教材的约定和记法。</translation>
    </message>
    <message>
        <source>Textbook</source>
        <translation>教材</translation>
    </message>
    <message>
        <source>Sets the conventions below, and the symbols, as that book has them.</source>
        <translation>按该教材设置下面的各项约定和符号。</translation>
    </message>
    <message>
        <source>A delta is written as -dE/dnet, or as dE/dnet.</source>
        <translation>delta 写作 -dE/dnet 或 dE/dnet。</translation>
    </message>
    <message>
        <source>The sign of δ</source>
        <translation>δ 的符号</translation>
    </message>
    <message>
        <source>Some books add rate × δ × x to a weight. Others give δ the other sign, and subtract.</source>
        <translation>有些教材给权重加上学习率 × δ × x，有些则让 δ 取相反的符号，再做减法。</translation>
    </message>
    <message>
        <source>How a network&apos;s step is written.</source>
        <translation>网络的一步用什么写法。</translation>
    </message>
    <message>
        <source>Written in</source>
        <translation>写法</translation>
    </message>
    <message>
        <source>The same step in plain words, with partial derivatives, or as matrices.</source>
        <translation>同一步可以用文字、偏导数或矩阵来写。</translation>
    </message>
    <message>
        <source>The significant digits in the arithmetic, from 2 to 12 (4).</source>
        <translation>运算过程中的有效数字位数，2 到 12（4）。</translation>
    </message>
    <message>
        <source>Digits shown</source>
        <translation>显示的位数</translation>
    </message>
    <message>
        <source>The arithmetic shows this many significant digits. It is worked out with all of them.</source>
        <translation>运算过程显示这么多位有效数字，实际计算时则使用全部位数。</translation>
    </message>
    <message>
        <source>Your work on the page, step by step</source>
        <translation>你在这一页上的每一步操作</translation>
    </message>
    <message numerus="yes">
        <source>%1 (after %n earlier try)</source>
        <comment>%1 (after %n earlier tries)</comment>
        <translation>
            <numerusform>%1（此前试过 %n 次）</numerusform>
        </translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>填补</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>达标条件</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Saved at</source>
        <translation>保存于</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Steps</source>
        <comment>how they are made</comment>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>可尝试</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>Two statements in one sentence.</extracomment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>expected names between commas, not &quot;%1&quot;</source>
        <translation>应为用英文逗号隔开的名称，不能是“%1”</translation>
    </message>
    <message>
        <source>Epoch %1, loss %2</source>
        <translation>第 %1 轮，损失 %2</translation>
    </message>
    <message>
        <source>Epoch %1 of at most %2, loss %3</source>
        <translation>第 %1 轮（最多 %2 轮），损失 %3</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n empty cell</source>
        <comment>%1, %n empty cells</comment>
        <translation>
            <numerusform>%1，%n 个空单元格</numerusform>
        </translation>
    </message>
    <message>
        <source>1 for %1, else 0</source>
        <translation>%1 记为 1，否则为 0</translation>
    </message>
    <message numerus="yes">
        <source>%n class</source>
        <comment>%n classes</comment>
        <translation>
            <numerusform>%n 个类别</numerusform>
        </translation>
    </message>
    <message>
        <source>a number %1</source>
        <translation>数值，%1</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>无表头</translation>
    </message>
    <message>
        <source>a complete truth table</source>
        <translation>完整的真值表</translation>
    </message>
    <message>
        <source>rows in the given order, not scaled, none held out</source>
        <translation>样本按给定顺序，不缩放，不留出</translation>
    </message>
    <message>
        <source>rows shuffled, divided by %1, a quarter held out</source>
        <translation>打乱样本，除以 %1，留出四分之一</translation>
    </message>
    <message>
        <source>rows shuffled, standardised, a quarter held out</source>
        <translation>打乱样本，标准化，留出四分之一</translation>
    </message>
    <message>
        <source>row %1 needs %2</source>
        <translation>样本 %1 要求 %2</translation>
    </message>
    <message>
        <source>the point (%1) is a weighted mean of either class</source>
        <translation>点 (%1) 同时是两个类别各自样本的加权平均</translation>
    </message>
    <message>
        <source>yes: a %1 separates the two classes</source>
        <translation>是：存在能分开两类的%1</translation>
    </message>
    <message>
        <source>%1, on the unscaled inputs</source>
        <translation>%1，针对未缩放的输入</translation>
    </message>
    <message>
        <source>no: no %1 separates the two classes</source>
        <translation>否：没有任何%1能分开两类</translation>
    </message>
    <message>
        <source>undecided: no answer could be verified within %1 s</source>
        <translation>无法判定：%1 秒内未能验证任何答案</translation>
    </message>
    <message>
        <source>The rates to compare.</source>
        <translation>要对比的学习率。</translation>
    </message>
    <message>
        <source>A run with these options changed. Repeat it for each.</source>
        <translation>一次改动了这些选项的训练。每条赛道写一次。</translation>
    </message>
    <message>
        <source>Runs each lane with this many seeds, counting up from --seed (1). Lanes x seeds may be up to %1.</source>
        <translation>每条赛道使用这么多个种子，从 --seed 起递增（1）。赛道数 x 种子数最多为 %1。</translation>
    </message>
    <message>
        <source>expected a whole number from 1 to %1, not &quot;%2&quot;</source>
        <translation>应为 1 到 %1 之间的整数，不能是“%2”</translation>
    </message>
    <message numerus="yes">
        <source>Set %1: %n exercise, of %2.</source>
        <comment>Set %1: %n exercises, of %2.</comment>
        <translation>
            <numerusform>第 %1 套：%n 道习题，每道 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message numerus="yes">
        <source>Set %1: %n exercise, of %2 and %3.</source>
        <comment>Set %1: %n exercises, of %2 and %3.</comment>
        <translation>
            <numerusform>第 %1 套：%n 道习题，每道 %2、%3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n update</source>
        <comment>%n updates</comment>
        <translation>
            <numerusform>%n 次更新</numerusform>
        </translation>
    </message>
    <message>
        <source>SOURCE is a data file, a saved experiment (*.neuronlab) or a built-in name: %1.</source>
        <translation>SOURCE 是数据文件、已保存的实验（*.neuronlab）或内置名称：%1。</translation>
    </message>
    <message>
        <source>Neuron Lab shows a neuron learning, one step at a time.</source>
        <translation>Neuron Lab 一步一步地展示神经元如何学习。</translation>
    </message>
    <message>
        <source>Add --help to a command to see its options.</source>
        <translation>在命令后加 --help 可查看它的选项。</translation>
    </message>
    <message>
        <source>%1 hidden neurons</source>
        <translation>%1 隐藏神经元</translation>
    </message>
    <message numerus="yes">
        <source>%n %1 output</source>
        <comment>%n %1 outputs</comment>
        <translation>
            <numerusform>%n 个 %1 输出</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joining by %2</source>
        <translation>%1，按 %2 合并</translation>
    </message>
    <message numerus="yes">
        <source>%n parameter</source>
        <comment>%n parameters</comment>
        <translation>
            <numerusform>%n 个参数</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n number, which --json lists</source>
        <comment>%n numbers, which --json lists</comment>
        <translation>
            <numerusform>%n 个数，可用 --json 列出</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2, none held out</source>
        <translation>%1：%2，未留出</translation>
    </message>
    <message>
        <source>%1: %2, %3 to train on and %4 held out (data seed %5)</source>
        <translation>%1：%2，其中 %3 个用于训练，%4 个留出（数据种子 %5）</translation>
    </message>
    <message>
        <source>%1 as 0/1</source>
        <translation>%1 编码为 0/1</translation>
    </message>
    <message>
        <source>%1 as −1/+1</source>
        <translation>%1 编码为 −1/+1</translation>
    </message>
    <message>
        <source>where empty, %1</source>
        <translation>为空时，%1</translation>
    </message>
    <message>
        <source>%1, not scaled</source>
        <translation>%1，未缩放</translation>
    </message>
    <message numerus="yes">
        <source>%n pixel, divided by %1</source>
        <comment>%n pixels, each divided by %1</comment>
        <translation>
            <numerusform>%n 个像素，各除以 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>scaled so that the training rows run from 0 to 1</source>
        <translation>已缩放，使训练样本的取值在 0 到 1 之间</translation>
    </message>
    <message>
        <source>standardised with the training rows&apos; mean and deviation</source>
        <translation>已用训练样本的均值和标准差标准化</translation>
    </message>
    <message numerus="yes">
        <source>%1, a number to fit</source>
        <comment>%1, numbers to fit</comment>
        <translation>
            <numerusform>%1，要拟合的数值</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, standardised: the outputs and the loss are in these units</source>
        <translation>%1，已标准化：输出和损失都采用标准化后的单位</translation>
    </message>
    <message>
        <source>%1: an output for each of %2 (target 1 for the row&apos;s class, else %3)</source>
        <translation>%1：%2 各有一个输出（样本所属类别的目标值为 1，其余为 %3）</translation>
    </message>
    <message>
        <source>%1: class %2 rests (target %3), class %4 fires (target %5)</source>
        <translation>%1：类别 %2 静息（目标值 %3），类别 %4 激发（目标值 %5）</translation>
    </message>
    <message>
        <source>a net within ±%1 is a mistake</source>
        <translation>净输入在 ±%1 以内算作出错</translation>
    </message>
    <message>
        <source>a tie fires</source>
        <translation>持平时激发</translation>
    </message>
    <message>
        <source>a tie rests</source>
        <translation>持平时静息</translation>
    </message>
    <message>
        <source>a tie is a mistake</source>
        <translation>持平算作出错</translation>
    </message>
    <message>
        <source>the classes part at y = %1</source>
        <translation>类别以 y = %1 为界</translation>
    </message>
    <message>
        <source>%1 arithmetic</source>
        <translation>%1 运算</translation>
    </message>
    <message>
        <source>the class is the one with the largest net</source>
        <translation>净输入最大者即为类别</translation>
    </message>
    <message>
        <source>backpropagation on the %1 loss</source>
        <translation>基于 %1 损失的反向传播</translation>
    </message>
    <message>
        <source>delta rule on the %1 loss</source>
        <translation>基于 %1 损失的 δ 规则</translation>
    </message>
    <message>
        <source>Hebb, Δw = rate × target × x</source>
        <translation>Hebb，Δw = 学习率 × 目标值 × x</translation>
    </message>
    <message>
        <source>%1, Δw = rate × sign(target − y) × x</source>
        <translation>%1，Δw = 学习率 × sign(目标值 − y) × x</translation>
    </message>
    <message>
        <source>%1, Δw = rate × (target − y) × x</source>
        <translation>%1，Δw = 学习率 × (目标值 − y) × x</translation>
    </message>
    <message>
        <source>rate %1 (the default for these settings)</source>
        <translation>学习率 %1（这些设置下的默认值）</translation>
    </message>
    <message>
        <source>%1 is fixed</source>
        <translation>%1 固定不变</translation>
    </message>
    <message>
        <source>%1 learns</source>
        <translation>%1 参与学习</translation>
    </message>
    <message>
        <source>one row each</source>
        <translation>每步一个样本</translation>
    </message>
    <message numerus="yes">
        <source>the mean over %n row each</source>
        <comment>the mean over %n rows each</comment>
        <translation>
            <numerusform>每步对 %n 个样本取平均</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the sum over %n row each</source>
        <comment>the sum over %n rows each</comment>
        <translation>
            <numerusform>每步对 %n 个样本求和</numerusform>
        </translation>
    </message>
    <message>
        <source>in the given order</source>
        <translation>按给定顺序</translation>
    </message>
    <message>
        <source>shuffled for each epoch (seed %1)</source>
        <translation>每轮打乱（种子 %1）</translation>
    </message>
    <message>
        <source>with no early stop</source>
        <translation>不提前停止</translation>
    </message>
    <message>
        <source>or a loss below %1</source>
        <translation>或损失低于 %1</translation>
    </message>
    <message>
        <source>%1 of %2 wrong, loss %3</source>
        <translation>%2中答错 %1 个，损失 %3</translation>
    </message>
    <message>
        <source>%1, loss %2, RMSE %3</source>
        <translation>%1，损失 %2，RMSE %3</translation>
    </message>
    <message>
        <source>%1, R² %2</source>
        <translation>%1，R² %2</translation>
    </message>
    <message>
        <source>%1 (baseline: RMSE %2)</source>
        <translation>%1（基线：RMSE %2）</translation>
    </message>
    <message>
        <source>%1 (baseline: %2 wrong)</source>
        <translation>%1（基线：答错 %2 个）</translation>
    </message>
    <message numerus="yes">
        <source>the held-out loss was lowest after %n epoch</source>
        <comment>the held-out loss was lowest after %n epochs</comment>
        <translation>
            <numerusform>留出集损失在 %n 轮后最低</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the validation loss was lowest after %n epoch; the final test there: %1</source>
        <comment>the validation loss was lowest after %n epochs; the final test there: %1</comment>
        <translation>
            <numerusform>验证损失在 %n 轮后最低；此时的最终测试：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>赛道</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止原因</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>To the goal</source>
        <translation>达标用时</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错分数</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>验证损失</translation>
    </message>
    <message>
        <source>Validation wrong</source>
        <translation>验证集错分</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>达标</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>Epochs to the goal</source>
        <translation>达标所需轮数</translation>
    </message>
    <message>
        <source>The start was typed, so each draws only the order of the rows.</source>
        <translation>起点是指定的，所以每个种子只决定样本顺序。</translation>
    </message>
    <message>
        <source>The start was typed and the rows are in the given order, so all are alike.</source>
        <translation>起点是指定的，样本又按给定顺序，所以各种子的结果都一样。</translation>
    </message>
    <message>
        <source>Each draws the starting weights and the order of the rows.</source>
        <translation>每个种子决定初始权重和样本顺序。</translation>
    </message>
    <message>
        <source>Each draws the starting weights.</source>
        <translation>每个种子决定初始权重。</translation>
    </message>
    <message>
        <source>Each draws the start and the order of the rows.</source>
        <translation>每个种子决定起点和样本顺序。</translation>
    </message>
    <message>
        <source>Each draws the start.</source>
        <translation>每个种子决定起点。</translation>
    </message>
    <message>
        <source>%1 to %2.</source>
        <translation>%1 到 %2。</translation>
    </message>
    <message>
        <source>The table has medians, with the quartiles in brackets.</source>
        <translation>表中是中位数，括号内是四分位数。</translation>
    </message>
    <message>
        <source>From other weights the rate matters.</source>
        <translation>从其他权重出发时，学习率就有影响了。</translation>
    </message>
</context>
</TS>
