"""What the browser downloads besides pages: Pyodide, the rules as bytecode, and fonts."""
