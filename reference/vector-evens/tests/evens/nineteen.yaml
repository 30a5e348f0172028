visible: false
