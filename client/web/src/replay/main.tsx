import "../styles/index.css"; console.log(1)
