enable wgpu_mesh_shader;

struct Turns {
  turns: atomic<u32>,
}

struct Work {
  is_second: bool,
  lanes: vec3u,
  count: u32,
}

struct Payload {
  @size(32) data: Work,
}

struct Work_1 {
  is_second: bool,
  lanes: array<u32, 3>,
  count: atomic<u32>,
}

@group(0) @binding(0) var<storage, read_write> turns: Turns;
var<task_payload> work: Payload;
var<private> gl_LocalInvocationIndex: u32;
var<workgroup> work_draft: Work_1;
var<private> grid: vec3u;
var<private> launched: bool;
var<private> waiting_for: u32;
var<workgroup> rounds: u32;
var<workgroup> votes: atomic<u32>;

fn work_draft_load() -> Work {
  let is_second = work_draft.is_second;
  let lanes = work_draft.lanes[0];
  let lanes_1 = work_draft.lanes[1];
  let lanes_2 = work_draft.lanes[2];
  let value = atomicLoad(&work_draft.count);
  return Work(is_second, vec3u(lanes, lanes_1, lanes_2), value);
}

fn launch() {
  var temp: vec3u;
  if waiting_for == 0u {
    let value = atomicLoad(&work_draft.count);
    temp = vec3u(value / 3u, 2u, 1u);
  }
  workgroupBarrier();
  if waiting_for == 0u {
    if gl_LocalInvocationIndex == 0u {
      work.data = work_draft_load();
    }
    grid = temp;
    launched = true;
  }
}

fn turn(number: u32, gl_WorkGroupID: vec3u) -> u32 {
  if waiting_for == 0u {
    if number != 2u + gl_WorkGroupID.x {
      waiting_for = 2u;
    }
  }
  launch();
  var temp: u32;
  if waiting_for == 0u {
    if launched {
      temp = 0u;
      waiting_for = 1u;
    }
  }
  if waiting_for == 2u {
    waiting_for = 0u;
  }
  if waiting_for == 0u {
    temp = number + 1u;
  }
  if waiting_for == 1u {
    waiting_for = 0u;
  }
  return temp;
}

@task @payload(work) @workgroup_size(4)
fn main(
  @builtin(workgroup_id) gl_WorkGroupID: vec3u,
  @builtin(local_invocation_id) local_invocation_id: vec3u,
) -> @builtin(mesh_task_size) vec3u {
  gl_LocalInvocationIndex = local_invocation_id.x;
  let i = gl_LocalInvocationIndex;
  if i == 0u {
    atomicStore(&work_draft.count, 0u);
    work_draft.is_second = gl_WorkGroupID.x == 1u;
  }
  workgroupBarrier();
  atomicAdd(&work_draft.count, i);
  if i < 3u {
    work_draft.lanes[i] = 5u * i + gl_WorkGroupID.x;
  }
  workgroupBarrier();
  var number = 0u;
  var temp: vec3u;
  loop {
    if waiting_for == 0u {
      atomicStore(&votes, 1u);
    }
    let value = workgroupUniformLoad(&rounds);
    if atomicExchange(&votes, 0u) != 0u {
      rounds = value + 1u;
    }
    if workgroupUniformLoad(&rounds) == value {
      break;
    }
    var temp_1: u32;
    if waiting_for == 0u {
      if launched {
        temp = grid;
        waiting_for = 3u;
      } else if number < 8u {
        atomicAdd(&turns.turns, 1u);
        temp_1 = number;
      } else {
        waiting_for = 4u;
      }
    }
    let result = turn(temp_1, gl_WorkGroupID);
    if waiting_for == 0u {
      if !launched {
        number = result;
      }
    }
  }
  if waiting_for == 4u {
    waiting_for = 0u;
  }
  if waiting_for == 0u {
    if launched {
      temp = grid;
      waiting_for = 3u;
    }
  }
  workgroupBarrier();
  if waiting_for == 0u {
    if gl_LocalInvocationIndex == 0u {
      work.data = work_draft_load();
    }
    temp = vec3u(0u);
  }
  return temp;
}
