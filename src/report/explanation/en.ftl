behaves-as-if = Your program behaves as if { $mistake } (same answers on { $probes } of { $probes } inputs).
rule = Rule: { $rule }
leftover-state = Each case alone is answered rightly, so state is left over between cases. Reset every global at the start of a case.
