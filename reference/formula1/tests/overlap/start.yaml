visible: true
