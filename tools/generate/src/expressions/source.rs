//! A function in GLSL's notation, for the comment above it. It leaves out declarations, the masks on indices,
//! shifts and divisors, and the counters of loops.

use super::{Expression, Form, Function, Mode, Operator, Statement, StatementKind, Type, Variable};

pub fn function(number: usize, function: &Function) -> String {
    let parameter = |(index, &(mode, ty)): (usize, &(Mode, Type))| {
        let mode = match mode {
            Mode::Const => "const",
            Mode::In => "in",
            Mode::Out => "out",
            Mode::InOut => "inout",
        };
        format!("{mode} {} {}", type_name(ty), variable_name(Variable::Parameter(index), ty))
    };
    let parameters: Vec<_> = function.parameters.iter().enumerate().map(parameter).collect();
    let body = format!("{}return {};\n", block(&function.body), expression(&function.result));
    format!("{} f{number}({}) {}", type_name(function.result.ty), parameters.join(", "), braced(&body))
}

pub fn variable_name(variable: Variable, ty: Type) -> String {
    let ty = type_name(ty);
    match variable {
        Variable::Local(number) => format!("local{ty}{number}"),
        Variable::Parameter(index) => format!("p{index}"),
        Variable::Global(number) => format!("global{ty}{number}"),
        Variable::Shared => format!("shared{ty}"),
        Variable::Buffer => format!("buffer{ty}"),
    }
}

fn type_name(ty: Type) -> &'static str {
    match ty {
        Type::Bool => "Bool",
        Type::Uint => "Uint",
        Type::Int => "Int",
        Type::Vector(2) => "Pair",
        Type::Vector(3) => "Triple",
        Type::Vector(_) => "Quad",
        Type::Array => "Array",
        Type::Record => "Record",
        Type::Table => "Table",
    }
}

fn braced(lines: &str) -> String {
    format!("{{\n{}}}", lines.lines().map(|line| format!("  {line}\n")).collect::<String>())
}

fn block(statements: &[Statement]) -> String {
    statements.iter().map(|each| statement(each) + "\n").collect()
}

fn statement(statement: &Statement) -> String {
    let expressions: Vec<_> = statement.expressions.iter().map(expression).collect();
    let blocks: Vec<_> = statement.blocks.iter().map(|statements| block(statements)).collect();
    let first = &expressions[0];
    match statement.kind {
        StatementKind::Evaluate => format!("{first};"),
        StatementKind::Observe => format!("log({first});"),
        StatementKind::If => format!("if ({first}) {} else {}", braced(&blocks[0]), braced(&blocks[1])),
        StatementKind::Switch { falls_through } => {
            let end = |case: usize| if falls_through >> case & 1 == 1 { "" } else { " break;" };
            let cases =
                blocks.iter().enumerate().map(|(case, body)| format!("case {case}: {}{}\n", braced(body), end(case)));
            format!("switch ({first}) {}", braced(&cases.collect::<String>()))
        }
        StatementKind::For => format!("for (; {first}; {}) {}", expressions[1], braced(&blocks[0])),
        StatementKind::DoWhile => format!("do {} while ({first});", braced(&blocks[0])),
        StatementKind::BreakIf => format!("if ({first}) break;"),
        StatementKind::ContinueIf => format!("if ({first}) continue;"),
        StatementKind::ReturnIf => format!("if ({first}) return {};", expressions[1]),
    }
}

fn expression(Expression { ty, form, operands }: &Expression) -> String {
    let operands: Vec<_> = operands.iter().map(expression).collect();
    let infix = |symbol: &str| format!("({} {symbol} {})", operands[0], operands[1]);
    let applied = |name: &str| format!("{name}({})", operands.join(", "));
    match form {
        Form::Constant(seed) => format!("{}({seed})", type_name(*ty)),
        Form::Variable(variable) => variable_name(*variable, *ty),
        Form::Part(index) => format!("{}.{index}", operands[0]),
        Form::Index => format!("{}[{}]", operands[0], operands[1]),
        Form::Swizzle(lanes) => {
            format!(
                "{}.{}",
                operands[0],
                lanes.iter().map(|&lane| ['x', 'y', 'z', 'w'][lane as usize]).collect::<String>()
            )
        }
        Form::Assign(operator) => infix(&format!("{}=", operator.map_or("", symbol))),
        Form::Step { operator, is_prefix: true } => format!("({}{})", symbol(*operator).repeat(2), operands[0]),
        Form::Step { operator, is_prefix: false } => format!("({}{})", operands[0], symbol(*operator).repeat(2)),
        Form::AtomicAdd => applied("atomicAdd"),
        Form::Binary(operator) => infix(symbol(*operator)),
        Form::Less => infix("<"),
        Form::Equal => infix("=="),
        Form::Bit(bit) => applied(&format!("bit{bit}")),
        Form::Not => format!("!{}", operands[0]),
        Form::ShortCircuit { decisive } => infix(if *decisive { "||" } else { "&&" }),
        Form::Conditional => format!("({} ? {} : {})", operands[0], operands[1], operands[2]),
        Form::Comma => applied(""),
        Form::Construct | Form::Convert => applied(type_name(*ty)),
        Form::Call { function, by_reference, .. } => {
            applied(&format!("f{function}{}", if *by_reference { "<by reference>" } else { "" }))
        }
    }
}

fn symbol(operator: Operator) -> &'static str {
    match operator {
        Operator::Add => "+",
        Operator::Subtract => "-",
        Operator::Multiply => "*",
        Operator::Divide => "/",
        Operator::Xor => "^",
        Operator::Or => "|",
        Operator::ShiftLeft => "<<",
        Operator::ShiftRight => ">>",
    }
}
