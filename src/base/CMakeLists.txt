# Debian has no archive of fmt, and a shared library would add to the start-up.
pragmasim_stage(base fmt::fmt-header-only Threads::Threads ${UTF8PROC_LIBRARY})
